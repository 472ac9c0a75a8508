#include "core/load/Redactor.h"

#include "core/model/CMakeValue.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

/// More would make the pattern for the other places too large. The telling places still catch the rest.
constexpr qsizetype mostNamesSpread = 200;
constexpr qsizetype longestSpread = 300;

constexpr QLatin1StringView hidden("REDACTED");

bool isSecret(PrivateKind kind)
{
    return kind == PrivateKind::Credentials || kind == PrivateKind::Secret;
}

QRegularExpression compiled(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Such as API_TOKEN, dbPassword and AWS_SECRET_ACCESS_KEY, but not TOKENIZER_DIR or secret_LIB_DEPENDS.
QString secretName()
{
    return uR"((?<![\w.])(?i:[\w.-]{0,80}?(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private)key)"
           uR"(|(?<=[_-])(?:key|pass|pat|pwd|auth))s?(?:_(?:id|value|string|b64|base64|hash|prod|dev))?_?\d{0,2}))"_s;
}

bool isPublicHost(const QString &host)
{
    return host == u"localhost"
           || endsWithAny(u'.' + host,
                          {u".org", u".github.com", u".githubusercontent.com", u".github.io", u".gitlab.com",
                           u".googlesource.com", u".sourceforge.net", u".kitware.com", u".nvidia.com", u".amd.com",
                           u".intel.com", u".arm.com", u".microsoft.com", u".apple.com", u".stackoverflow.com"});
}

bool isPrivate(PrivateKind kind, const QString &text)
{
    switch (kind) {
    case PrivateKind::User:
        return !isOneOf(text, {u"user", u"Public", u"Shared", u".", u"..", u"..."});
    case PrivateKind::Host:
        return !isOff(text) && text != u"host" && !isPublicHost(text);
    default:
        return !isOn(text) && !isOff(text) && text != hidden;
    }
}

/// Whether replacing it wherever it stands is unlikely to hit a target, a package or a common folder.
bool isDistinctive(const Replacement &replacement)
{
    const QString &text = replacement.original;
    const bool isOneWord = std::ranges::all_of(text, [](QChar c) { return c.isLetter(); });
    if (text.size() > longestSpread)
        return false;
    switch (replacement.kind) {
    case PrivateKind::User:
        return text.size() > 2 && !isOneOf(text, {u"build", u"dev", u"src", u"work", u"test", u"root", u"data"});
    case PrivateKind::Host:
        return text.size() > 3 && !isOneWord;
    default:
        return text.size() > (isOneWord ? 7 : 5);
    }
}

/// QRegularExpression finds nothing at all in a text with a lone surrogate.
QString searchable(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

} // namespace

QList<Redactor::Place> Redactor::tellingPlaces()
{
    const QString value = uR"((?:\\?"([^"\\\r\n]++)|'([^'\r\n]++)|([^\s"';&|\\)]++)))"_s;
    const QString prompt = uR"(^(?:\([\w.-]++\) )?\[?)"_s;
    const QString promptEnd = uR"((?=[: ][^\s$#]{0,200}+ ?[$#%] ))"_s;
    using enum PrivateKind;
    return {
        {Credentials, compiled(uR"(://(?!git@)([^/\s"']{1,400})@)"_s)},
        {Secret, compiled(uR"(^[ \t|]*+"?)"_s + secretName() + uR"("?:[A-Z]++=([^\r\n]*[^\s|]))"_s)},
        {Secret, compiled(uR"((["'])(?=-D))"_s + secretName() + uR"((?::[A-Z]++)?=((?:(?!\1)[^\r\n])++))"_s)},
        {Secret, compiled(secretName() + uR"((?::[A-Z]++)?=)"_s + value)},
        {Secret, compiled(uR"((?<![\w.])(?=[A-Z_]{3}|\w{1,60}_|(?i:password)))"_s + secretName()
                          + uR"("?[ \t]*+[:=](?![A-Z]++=)[ \t]++)"_s + value)},
        {Secret, compiled(uR"((?:(?i:set)\(|(?<!\S)(?=--)))"_s + secretName() + uR"([ \t]++(?!-))"_s + value)},
        {Secret, compiled(uR"((?i:authorization): \w++ ([\w.+/=-]++))"_s)},
        {Secret, compiled(uR"(\b((?:gh[pousr]_|github_pat_|glpat-|hf_|AKIA)(?=\w{0,40}[A-Z])[\w-]{16,}+))"_s)},
        {Host, compiled(uR"((?:(?<!\w)|(?<=-D))(?:(?:CTEST_)?SITE|\w{0,40}(?:HOST_?NAME|FQDN|BUILD_HOST)|COMPUTERNAME))"
                        uR"((?::[A-Z]++)?(?:=|: )["]?([A-Za-z0-9][\w.-]*+))"_s)},
        {Host, compiled(uR"(\w://(?:[^/\s"']{1,400}@)?([A-Za-z0-9][\w.-]*+)(?<!\.))"_s)},
        {Host, compiled(prompt + uR"([\w.-]++@([\w.-]++))"_s + promptEnd)},
        {Host, compiled(uR"(\bLinux ([\w.-]++) \d++\.\d++\.\d++\S*+ #)"_s)},
        {User, compiled(prompt + uR"(([\w.-]++)@[\w.-]++)"_s + promptEnd)},
        {User,
         compiled(
             uR"((?i)(?:[a-z]\$?:|/mnt/[a-z])[/\\]++Users[/\\]++([^/\\\s"';:]++(?:\\? [^/\\\s"';:-][^/\\\s"';:]*+){1,2})(?=[/\\]))"_s)},
        {User, compiled(uR"((?:/home\d{0,2}s?|[/\\](?i:Users))[/\\]++([^/\\\s"'`;:,()<>\[\]|]++))"_s)},
    };
}

Redactor::Redactor(const QStringList &texts)
    : m_places(tellingPlaces())
{
    for (const QString &given : texts) {
        const QString text = searchable(given);
        for (const Place &place : std::as_const(m_places)) {
            for (const QRegularExpressionMatch &match : place.pattern.globalMatch(text))
                learn(place.kind, match.captured(match.lastCapturedIndex()));
        }
    }
    addOtherPlaces();
}

void Redactor::learn(PrivateKind kind, const QString &original)
{
    if (m_replacements.contains({kind, original}) || !isPrivate(kind, original))
        return;
    const QString word = kind == PrivateKind::User ? u"user"_s : u"host"_s;
    const QString standIn = isSecret(kind) ? QString(hidden) : word + QString::number(++m_counts[kind]);
    m_replacements.insert({kind, original}, {kind, original, standIn});
}

void Redactor::addOtherPlaces()
{
    QMap<PrivateKind, QStringList> names;
    for (const Replacement &replacement : std::as_const(m_replacements)) {
        // Prepending puts a name before any that is only its start.
        if (isDistinctive(replacement) && names[replacement.kind].size() < mostNamesSpread)
            names[replacement.kind].prepend(QRegularExpression::escape(replacement.original));
    }
    // A user's name is also the name of their folder on other file systems, but deeper down it may be a project's.
    const QString userFolder = uR"((?:(?<![\w./-])|(?<=-[ILBS]))/(?!usr/|opt/|home/|Users/)(?:[\w.-]++/){1,4}?)"_s;
    for (auto kind = names.cbegin(); kind != names.cend(); ++kind) {
        const QString before = kind.key() == PrivateKind::User ? userFolder : uR"((?<![A-Za-z0-9]))"_s;
        const Place place{kind.key(), compiled(before + u'(' + kind->join(u'|') + uR"()(?![A-Za-z0-9]))"_s)};
        // A whole secret goes first, before a telling place can cut it at a space.
        m_places.insert(kind.key() == PrivateKind::Secret ? 0 : m_places.size(), place);
    }
}

QString Redactor::apply(QString text) const
{
    text = searchable(text);
    for (const Place &place : m_places) {
        QString replaced;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : place.pattern.globalMatch(text)) {
            const int group = match.lastCapturedIndex();
            const auto known = m_replacements.constFind({place.kind, match.captured(group)});
            // An earlier place may have replaced a part of a secret, which is then not known as it now stands.
            const bool isHidden = isSecret(place.kind) && isPrivate(place.kind, match.captured(group));
            if (known == m_replacements.cend() && !isHidden)
                continue;
            replaced += QStringView(text).sliced(copied, match.capturedStart(group) - copied);
            replaced += isHidden ? QString(hidden) : known->standIn;
            copied = match.capturedEnd(group);
        }
        if (copied > 0)
            text = replaced.append(QStringView(text).sliced(copied));
    }
    return text;
}

} // namespace buildscope
