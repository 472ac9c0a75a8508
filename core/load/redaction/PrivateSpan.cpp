#include "core/load/redaction/PrivateSpan.h"

namespace buildscope {
namespace {

constexpr qsizetype longestLookBack = 400;

} // namespace

PrivateSpan spanOf(PrivateKind kind, const QRegularExpressionMatch &match)
{
    const int group = match.lastCapturedIndex();
    return {kind, match.capturedStart(group), match.capturedLength(group)};
}

PrivateSpans spansOf(PrivateKind kind, const QRegularExpression &pattern, const QString &text)
{
    PrivateSpans spans;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        spans.append(spanOf(kind, match));
    return spans;
}

QStringView wordAtEnd(QStringView text, QStringView furtherCharacters)
{
    qsizetype start = text.size();
    while (start > 0 && text.size() - start < longestLookBack
           && (text[start - 1].isLetterOrNumber() || furtherCharacters.contains(text[start - 1])))
        --start;
    const bool followsEscape = start > 0 && start < text.size() && text[start - 1] == u'\\' && text[start] == u'n';
    return text.sliced(start + followsEscape);
}

QStringView lineBefore(QStringView text, qsizetype position)
{
    const QStringView before = text.first(position).right(longestLookBack);
    return before.sliced(before.lastIndexOf(u'\n') + 1);
}

} // namespace buildscope
