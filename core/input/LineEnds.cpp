#include "core/input/LineEnds.h"

#include "core/input/LogSigns.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype separatorHeadCharacters = 65536;
/// A text of carriage returns gets its few line feeds from a title, a signature or an editor.
constexpr qsizetype mostStrayLineFeeds = 60;

/// The line that is most of a text with few line feeds. Empty if there is none.
QStringView dominantLine(QStringView text)
{
    qsizetype start = 0;
    for (qsizetype count = 0; count <= mostStrayLineFeeds && start < text.size(); ++count) {
        const qsizetype found = text.indexOf(u'\n', start);
        const qsizetype end = found < 0 ? text.size() : found;
        if ((end - start) * 2 > text.size())
            return text.sliced(start, end - start);
        start = end + 1;
    }
    return {};
}

QStringView withoutFinalReturns(QStringView line)
{
    while (line.endsWith(u'\r'))
        line.chop(1);
    return line;
}

void breakUp(QString &text, qsizetype start, qsizetype size)
{
    const auto first = text.begin() + start;
    std::replace(first, first + size, QChar(u'\r'), QChar(u'\n'));
}

} // namespace

QString withLineFeeds(QString text)
{
    if (QStringView(text).left(separatorHeadCharacters).contains(QChar::LineSeparator))
        text.replace(QChar::LineSeparator, u'\n');
    if (!text.contains(u'\n'))
        return text.replace(u'\r', u'\n');
    const QStringView dominant = withoutFinalReturns(dominantLine(text));
    if (dominant.count(u'\r') > 1)
        breakUp(text, dominant.data() - text.constData(), dominant.size());

    // No progress bar writes over a message of the configure or over an error.
    for (qsizetype at = text.indexOf(u'\r'); at >= 0 && at + 1 < text.size(); at = text.indexOf(u'\r', at + 1)) {
        if (text.at(at + 1) == u'\n')
            continue;
        const qsizetype start = text.lastIndexOf(u'\n', at) + 1;
        const qsizetype found = text.indexOf(u'\n', at);
        at = found < 0 ? text.size() : found;
        const QStringView line = withoutFinalReturns(QStringView(text).sliced(start, at - start));
        if (showsConfigureOrError(line.first(line.lastIndexOf(u'\r') + 1)))
            breakUp(text, start, line.size());
    }
    return text;
}

} // namespace buildscope
