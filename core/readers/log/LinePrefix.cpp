#include "core/readers/log/LinePrefix.h"

#include "core/model/Pattern.h"

#include <QHashFunctions>

#include <algorithm>

namespace buildscope {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype longestToken = 160;

/// A whole date or time is one word, so that "9.5" and "10" have one shape.
qsizetype wordLength(QStringView text, bool &hasDigit)
{
    qsizetype length = 0;
    for (; length < text.size(); ++length) {
        const QChar c = text[length];
        if (c.isLetterOrNumber()) {
            hasDigit |= c.isDigit();
            continue;
        }
        const bool joinsDigits = (c == u'.' || c == u':' || c == u',' || c == u'-') && length > 0
                                 && text[length - 1].isDigit() && length + 1 < text.size()
                                 && text[length + 1].isDigit();
        if (!joinsDigits)
            break;
    }
    return length;
}

/// 0 if the bracket is not closed.
qsizetype bracketsLength(QStringView text, QChar close)
{
    int depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == text.front()) - static_cast<int>(text[at] == close);
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

qsizetype skipSpaces(QStringView text, qsizetype at)
{
    while (at < text.size() && text[at].isSpace())
        ++at;
    return at;
}

/// Excerpts, such as Spack's, point at some of their numbered lines with ">>".
qsizetype skipPointer(QStringView text)
{
    const qsizetype start = skipSpaces(text, 0);
    const qsizetype next = text.sliced(start).startsWith(u">> ") ? skipSpaces(text, start + 2) : text.size();
    return next < text.size() && text[next].isDigit() ? next : start;
}

} // namespace

std::pair<LinePrefix::Kind, qsizetype> LinePrefix::tokenAt(QStringView text)
{
    text = text.left(longestToken);
    const QChar first = text.front();
    if (first == u'\'' || first == u'"')
        return {Kind::Quote, 1};
    if (first == u'[' || first == u'(') {
        const qsizetype length = bracketsLength(text, first == u'[' ? u']' : u')');
        return length > 0 ? std::pair(Kind::Brackets, length) : std::pair(Kind::Literal, qsizetype(1));
    }
    bool hasDigit = false;
    const qsizetype length = wordLength(text, hasDigit);
    return {hasDigit ? Kind::Number : Kind::Literal, std::max<qsizetype>(length, 1)};
}

LinePrefix::LinePrefix(QStringView sample)
{
    for (qsizetype at = skipPointer(sample); at < sample.size();) {
        const auto [kind, length] = tokenAt(sample.sliced(at));
        m_tokens.append({kind, sample.sliced(at, length).toString()});
        at = skipSpaces(sample, at + length);
    }
}

qsizetype LinePrefix::lengthIn(QStringView line) const
{
    qsizetype at = isEmpty() ? 0 : skipPointer(line);
    for (const Token &token : m_tokens) {
        at = skipSpaces(line, at);
        if (at == line.size())
            return -1;
        const auto [kind, length] = tokenAt(line.sliced(at));
        if (kind != token.kind || (kind == Kind::Literal && line.sliced(at, length) != token.text)
            || (kind == Kind::Brackets && line[at] != token.text.front()))
            return -1;
        at += length;
    }
    return at;
}

std::optional<double> secondsIn(QStringView prefix)
{
    if (prefix.isEmpty())
        return std::nullopt;
    static const QRegularExpression clock(uR"((\d\d?):(\d\d):(\d\d(?:[.,]\d+)?))"_s);
    static const QRegularExpression elapsed(uR"((?<![\w.])(?:(\d+):)?(\d+\.\d+)(?![\d.]))"_s);
    if (const auto match = matchIn(clock, prefix); match.hasMatch()) {
        return match.capturedView(1).toInt() * 3600.0 + match.capturedView(2).toInt() * 60.0
               + match.captured(3).replace(u',', u'.').toDouble();
    }
    if (const auto match = matchIn(elapsed, prefix); match.hasMatch())
        return match.capturedView(1).toInt() * 60.0 + match.capturedView(2).toDouble();
    return std::nullopt;
}

size_t jobOf(QStringView prefix)
{
    size_t job = 0;
    for (qsizetype at = 0; at < prefix.size();) {
        bool hasDigit = false;
        const QStringView word = prefix.sliced(at, wordLength(prefix.sliced(at), hasDigit));
        // Docker writes "#12" and MSBuild "2>".
        const bool isJobNumber = prefix.first(at).endsWith(u'#') || prefix.sliced(at + word.size()).startsWith(u'>');
        if (!word.isEmpty() && (!word.front().isDigit() || isJobNumber))
            job = qHash(word, job);
        at += word.size() + 1;
    }
    return job;
}

} // namespace buildscope
