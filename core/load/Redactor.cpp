#include "core/load/Redactor.h"

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

/// More would make the pattern for the other places too large. The telling places still catch the rest.
constexpr qsizetype mostNamesSpread = 200;
constexpr qsizetype longestSpread = 120;

bool isSecret(PrivateKind kind)
{
    return kind == PrivateKind::Credentials || kind == PrivateKind::Secret;
}

QString standInFor(PrivateKind kind)
{
    if (isSecret(kind))
        return u"REDACTED"_s;
    return kind == PrivateKind::User ? u"user"_s : u"host"_s;
}

/// QRegularExpression finds nothing at all in a text with a lone surrogate.
QString searchable(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

PrivateSpans tellingPlaces(const QString &text)
{
    return namedSecrets(text) + shapedSecrets(text) + userNames(text) + hostNames(text);
}

/// In the order of the text. Spans that overlap become one, of the kind of the first or longest.
PrivateSpans merged(PrivateSpans spans)
{
    std::ranges::sort(spans, {}, [](const PrivateSpan &span) {
        return std::tuple(span.start, -span.size, -static_cast<int>(span.kind));
    });
    PrivateSpans apart;
    for (const PrivateSpan &span : std::as_const(spans)) {
        if (!apart.isEmpty() && span.start < apart.last().end())
            apart.last().size = std::max(apart.last().end(), span.end()) - apart.last().start;
        else if (span.size > 0)
            apart.append(span);
    }
    return apart;
}

/// Whether the texts use a value as a word of the build: in a system's path, for CMake's own settings, as a package or
/// as a target. A password can be "postgres", and a key "x86_64".
bool isWordOfTheBuild(const QString &value, const QStringList &texts)
{
    static const QRegularExpression usualPlace(
        uR"((?:(?<![\w.:/-])/(?:usr|opt|lib\w*)/\S*|^(?:set\()?CMAKE_\w++(?::\w++=| ")|Found |NOT find |CMakeFiles/)$)"_s);
    constexpr int mostPlacesTried = 200;
    return std::ranges::any_of(texts, [&](const QString &text) {
        qsizetype at = -1;
        for (int tried = 0; tried < mostPlacesTried && (at = text.indexOf(value, at + 1)) >= 0; ++tried) {
            if (matchIn(usualPlace, lineBefore(text, at)).hasMatch())
                return true;
        }
        return false;
    });
}

/// Whether replacing it wherever it stands is unlikely to hit a target, a package, a version or a common folder.
bool isDistinctive(const Replacement &replacement, const QStringList &texts)
{
    static const QRegularExpression versionOrPath(uR"(^(?:v?\d++(?:\.\d++){1,2}|\d{1,7}|/[\w.-]++/[\w./-]*+)$)"_s);
    const QString &text = replacement.original;
    const bool isOneWord = std::ranges::all_of(text, [](QChar c) { return c.isLetter(); });
    if (!replacement.isCertain || text.size() > longestSpread || versionOrPath.match(text).hasMatch())
        return false;
    switch (replacement.kind) {
    case PrivateKind::User:
        return text.size() > 2 && !isOneOf(text, {u"build", u"dev", u"src", u"work", u"test", u"root", u"data"});
    case PrivateKind::Host:
        return text.size() > 3 && !isOneWord && !isWordOfTheBuild(text, texts);
    default:
        return text.size() > (isOneWord ? 7 : 5) && !isWordOfTheBuild(text, texts);
    }
}

/// Where a known name counts without a telling place. It stands for %1.
QString otherPlace(PrivateKind kind)
{
    // A user's name is also the name of their folder on other file systems, but deeper down it may be a project's.
    if (kind == PrivateKind::User)
        return uR"((?:(?<![\w./-])|(?<=-[ILBS]))/)"
               uR"((?:(?!usr/|opt/|lib|home/|Users/)(?:[\w.-]++/){1,5}?|home/([\w.-]++)/(?!\1\b))(%1)(?![A-Za-z0-9]))"_s;
    // A host may be called "cuda-12", which in a path or before ".4" is something else.
    if (kind == PrivateKind::Host)
        return uR"((?<![\w/\\-])(%1)(?![\w/\\-]|\.\d))"_s;
    return uR"((?:(?<![A-Za-z0-9])|(?<=\\[nrt]|-p))(%1)(?![A-Za-z0-9]))"_s;
}

} // namespace

Redactor::Redactor(const QStringList &texts)
{
    QStringList valid;
    for (const QString &given : texts) {
        const QString text = valid.emplaceBack(searchable(given));
        const PrivateSpans spans = tellingPlaces(text);
        for (const PrivateSpan &span : merged(spans))
            learn(text, span);
        // Such as the password within a URL's credentials.
        for (const PrivateSpan &span : spans) {
            if (span.kind == PrivateKind::Secret && span.size > 0)
                learn(text, span);
        }
    }
    addOtherPlaces(valid);
}

void Redactor::learn(const QString &text, const PrivateSpan &span)
{
    const QString original = text.sliced(span.start, span.size);
    if (original == standInFor(span.kind))
        return;
    Replacement &replacement = m_replacements[{span.kind, original}];
    if (replacement.original.isEmpty()) {
        const QString number = isSecret(span.kind) ? QString() : QString::number(++m_counts[span.kind]);
        replacement = {span.kind, original, standInFor(span.kind) + number};
    }
    replacement.isCertain = replacement.isCertain || span.isCertain;
}

void Redactor::addOtherPlaces(const QStringList &texts)
{
    QMap<PrivateKind, QStringList> names;
    for (const Replacement &replacement : std::as_const(m_replacements)) {
        // Prepending puts a name before any that is only its start.
        if (names.value(replacement.kind).size() < mostNamesSpread && isDistinctive(replacement, texts))
            names[replacement.kind].prepend(QRegularExpression::escape(replacement.original));
    }
    for (auto kind = names.cbegin(); kind != names.cend(); ++kind)
        m_otherPlaces.append({kind.key(), QRegularExpression(otherPlace(kind.key()).arg(kind->join(u'|')))});
}

QString Redactor::apply(QString text) const
{
    text = searchable(text);
    PrivateSpans spans = tellingPlaces(text);
    for (const auto &[kind, pattern] : m_otherPlaces)
        spans += spansOf(kind, pattern, text);

    QString replaced;
    qsizetype copied = 0;
    for (const PrivateSpan &span : merged(spans)) {
        const auto known = m_replacements.constFind({span.kind, text.sliced(span.start, span.size)});
        replaced += QStringView(text).sliced(copied, span.start - copied);
        replaced += known == m_replacements.cend() ? standInFor(span.kind) : known->standIn;
        copied = span.end();
    }
    return replaced.append(QStringView(text).sliced(copied));
}

} // namespace buildscope
