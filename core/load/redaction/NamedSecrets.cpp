#include "core/load/redaction/PrivateSpan.h"
#include "core/load/redaction/SecretName.h"
#include "core/model/CMakeValue.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QHash>

#include <algorithm>
#include <optional>

namespace buildscope {
namespace {

constexpr qsizetype longestAssignment = 20'000;

/// A name in a text, with what surrounds it.
struct NameInText {
    QStringView before; ///< In its line.
    QStringView name;
    QStringView after;
    Secrecy secrecy = Secrecy::None;
};

struct AssignedValue {
    QStringView text;
    bool isInProse = false; ///< It is a bare word after a colon or a space, as in any sentence.
};

/// It never ends in half a surrogate pair.
QStringView textAfter(QStringView text, qsizetype position)
{
    const QStringView after = text.mid(position, longestAssignment);
    return !after.isEmpty() && after.back().isHighSurrogate() ? after.chopped(1) : after;
}

QStringView matchedAtStart(const QRegularExpression &pattern, QStringView text)
{
    // The text is valid, and checking that again would cost more than the match.
    const QRegularExpressionMatch match =
        pattern.match(QString::fromRawData(text.data(), text.size()), 0, QRegularExpression::NormalMatch,
                      QRegularExpression::DontCheckSubjectStringMatchOption);
    const int group = match.lastCapturedIndex();
    return match.hasMatch() ? text.sliced(match.capturedStart(group), match.capturedLength(group)) : QStringView();
}

QStringView quotedValue(QStringView text)
{
    static const QRegularExpression quoted(
        uR"re(^(?:"((?:[^"\\\r\n]|\\.)++)"|\\++"([^"\\\r\n]++)|'([^'\r\n]++)|"([^"\r\n]++)))re"_s);
    return matchedAtStart(quoted, text);
}

QStringView bareValue(QStringView text)
{
    static const QRegularExpression bare(uR"(^[^\s"'`;&|\\)<,]++(?:[;&|)<,][^\s"'`;&|\\)<,=/]++(?![=/]))*+)"_s);
    return matchedAtStart(bare, text);
}

QStringView quotedOrBare(QStringView text)
{
    const QStringView quoted = quotedValue(text);
    return quoted.isEmpty() ? bareValue(text) : quoted;
}

/// NAME=value and NAME:TYPE=value.
std::optional<AssignedValue> afterEquals(const NameInText &place)
{
    static const QRegularExpression equals(uR"(^(?:"?:[A-Z]{4,13}+)?=(?!=))"_s);
    static const QRegularExpression restOfLine(uR"(^[^\r\n]*[^\s|])"_s);
    static const QRegularExpression inQuery(uR"(^[^\s"'`&\\)<>#]++)"_s);
    const QStringView sign = matchedAtStart(equals, place.after);
    if (sign.isEmpty())
        return std::nullopt;
    const QStringView rest = place.after.sliced(sign.size());
    if (endsWithAny(sign, {u"BOOL=", u"PATH=", u"STATIC="}))
        return AssignedValue{};
    if (endsWithAny(place.before, {u"?", u"&", u"&amp;"}))
        return AssignedValue{matchedAtStart(inQuery, rest)};
    if (sign.size() > 1 && !place.name.startsWith(u"-D"))
        return AssignedValue{matchedAtStart(restOfLine, rest)};
    // The whole word is quoted: '-DKEY=a b'.
    if (const QStringView line = rest.left(rest.indexOf(u'\n'));
        endsWithAny(place.before, {u"\"", u"'"}) && line.contains(place.before.back()) && quotedValue(rest).isEmpty()) {
        const QStringView value = line.first(line.indexOf(place.before.back()));
        return AssignedValue{value.endsWith(u'\\') ? value.chopped(1) : value};
    }
    return AssignedValue{quotedOrBare(rest)};
}

/// A rule of a generated build file, a file's name before a message, or a parser's complaint.
bool hasOtherColon(const NameInText &place, QStringView value)
{
    const QStringView previous = wordAtEnd(place.before.trimmed(), {});
    return endsWithAny(place.before, {u"/", u"\\"}) || place.before.startsWith(u"build ")
           || containsAny(value, {u"CMakeFiles/", u"cmake_check_build_system"})
           || isOneOf(previous,
                      {u"unexpected", u"expected", u"unknown", u"unrecognized", u"illegal", u"stray", u"near"},
                      Qt::CaseInsensitive);
}

/// What follows a header's scheme, a cookie's first pair or a password's first word belongs to it.
QStringView valueInProse(const NameInText &place, QStringView rest)
{
    static const QRegularExpression afterScheme(uR"(^(?i:bearer|basic|token|negotiate|ntlm|apikey)\s++(\S.*+))"_s);
    static const QRegularExpression words(uR"(^[^\r\n"'\\|]*[^\s"'\\|])"_s);
    if (const QStringView credentials = matchedAtStart(afterScheme, rest); !credentials.isEmpty())
        return bareValue(credentials);
    const bool mayHoldSpaces =
        endsWithAny(place.name, {u"password", u"passphrase", u"cookie", u"authorization"}, Qt::CaseInsensitive);
    return mayHoldSpaces ? matchedAtStart(words, rest) : bareValue(rest);
}

/// "name": "value", name: value, name = "value", name ..... value. CMake may have wrapped the line before the value.
std::optional<AssignedValue> afterSeparator(const NameInText &place)
{
    static const QRegularExpression separator(
        uR"(^(?:\\*+["']\]?[ \t]*+(?::(?!:)|=>?)[ \t]*+|(?:[ \t]*+(?:\.{3,}+ ?:?|:=?|=>?))(?:[ \t]++|\r?\n  (?=\S++\s*+$))))"_s,
        QRegularExpression::MultilineOption);
    const QStringView sign = matchedAtStart(separator, place.after);
    if (sign.isEmpty() || sign.data() != place.after.data())
        return std::nullopt;
    const QStringView rest = place.after.sliced(sign.size());
    if (const QStringView quoted = quotedValue(rest); !quoted.isEmpty())
        return hasOtherColon(place, {}) ? AssignedValue{} : AssignedValue{quoted};
    const QStringView value = valueInProse(place, rest);
    const bool isCode =
        startsWithAny(value, {u"{", u"["})
        || (sign.contains(u'=') && (value.contains(u'(') || rest.sliced(value.size()).startsWith(u';')));
    return isCode || hasOtherColon(place, value) ? AssignedValue{} : AssignedValue{value, true};
}

/// --name value, set(NAME value), a Dockerfile's ENV NAME value, .netrc's password value, and <name>value</name>.
std::optional<AssignedValue> afterSpaceOrTag(const NameInText &place)
{
    static const QRegularExpression gap(uR"(^\}?(?:[ \t]++|\r?\n  )(?![-\s]|CACHE\b))"_s);
    static const QRegularExpression element(uR"(^>([^<\r\n]++)</)"_s);
    if (place.before.endsWith(u'<'))
        return AssignedValue{matchedAtStart(element, place.after)};
    const bool takesWord = place.name.startsWith(u"--")
                           || endsWithAny(place.before, {u"set(", u"SET(", u"set(ENV{", u"ENV ", u"setenv "})
                           || (place.name == u"password" && place.before.contains(u"login "));
    const QStringView space = matchedAtStart(gap, place.after);
    if (!takesWord || space.isEmpty())
        return std::nullopt;
    return AssignedValue{quotedOrBare(place.after.sliced(space.size())), true};
}

bool isNoSecret(const NameInText &place, const AssignedValue &value)
{
    static const QRegularExpression placeholder(
        uR"(^(?:\*++|\$\{.*|\$\(.*|\$[A-Z_]++|%\w++%|<.*>|\(.*\)|null|None)$)"_s);
    static const QRegularExpression setting(uR"(^(?:-[A-Za-z].*|[\d.]{1,8}+|(?:[A-Z]:)?/[\w.-]++/.*)$)"_s);
    const QStringView text = value.text;
    if (isOn(text) || isOff(text) || matchIn(placeholder, text).hasMatch())
        return true;
    if (place.secrecy == Secrecy::InUrl)
        return !endsWithAny(place.before, {u"?", u"&", u"&amp;"});
    const bool isCount = text.size() < 7 && text.toInt() > 0 && !place.name.contains(u"pass", Qt::CaseInsensitive);
    if (isCount)
        return true;
    if (place.secrecy == Secrecy::Likely && matchIn(setting, text).hasMatch())
        return true;
    return value.isInProse
           && isOneOf(text.left(text.indexOf(u' ')),
                      {u"not", u"no", u"none", u"found", u"missing", u"required", u"set", u"unset", u"is", u"error",
                       u"error:", u"warning:", u"failed", u"success", u"command", u"permission", u"enabled",
                       u"disabled"},
                      Qt::CaseInsensitive);
}

std::optional<AssignedValue> assignedValue(const NameInText &place)
{
    for (const auto form : {afterEquals, afterSeparator, afterSpaceOrTag}) {
        if (const std::optional<AssignedValue> value = form(place))
            return isNoSecret(place, *value) ? std::nullopt : value;
    }
    return std::nullopt;
}

} // namespace

PrivateSpans namedSecrets(const QString &text)
{
    static const QRegularExpression endOfName(
        uR"((?i:token|secret|passw|passphrase|credential|cookie|authorization|key|pwd|signature|(?:pass|pat|auth|sig)(?![a-z])))"
        uR"((?:[\w-]|\.(?=\w)){0,80}+(?=[\s=:"'\\>}]|\.\.\.))"_s);
    PrivateSpans spans;
    QHash<QStringView, Secrecy> secrecyByName;
    for (const QRegularExpressionMatch &match : endOfName.globalMatch(text)) {
        const qsizetype end = match.capturedEnd();
        const QStringView name = wordAtEnd(QStringView(text).first(end), u"_.-");
        auto known = secrecyByName.constFind(name);
        if (known == secrecyByName.cend())
            known = secrecyByName.insert(name, secrecyOf(name.startsWith(u"-D") ? name.sliced(2) : name));
        const NameInText place{lineBefore(text, end - name.size()), name, textAfter(text, end), *known};
        if (const auto value = place.secrecy == Secrecy::None ? std::nullopt : assignedValue(place)) {
            const bool isWord = std::ranges::all_of(value->text, [](QChar c) { return c.isLetter() || c == u' '; });
            spans.append({PrivateKind::Secret, value->text.data() - text.data(), value->text.size(),
                          !isWord || (place.secrecy == Secrecy::Certain && !value->isInProse)});
        }
    }
    return spans;
}

} // namespace buildscope
