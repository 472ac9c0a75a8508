#include "core/input/SourceText.h"

#include "core/input/InputError.h"
#include "core/input/Limits.h"
#include "core/input/LineEnds.h"
#include "core/model/Wording.h"

#include <QStringDecoder>

#include <algorithm>

namespace buildscope {

SourceText::SourceText(QString name, QString text, FileId id)
    : m_name(std::move(name))
    , m_text(std::move(text))
    , m_id(id)
{
    for (qsizetype start = 0; start < m_text.size();) {
        m_lineStarts.append(static_cast<int>(start));
        const qsizetype found = m_text.indexOf(u'\n', start);
        const qsizetype end = found < 0 ? m_text.size() : found;
        if (end - start > limits::lineCharacters) {
            throw InputError{tr("%1: line %2 is longer than the limit of %3 characters.")
                                 .arg(m_name, QString::number(lineCount()), QString::number(limits::lineCharacters))};
        }
        if (lineCount() > limits::lines)
            throw InputError{tr("%1 has more than the limit of %2 lines.").arg(m_name, QString::number(limits::lines))};
        start = end + 1;
    }
}

SourceText SourceText::fromBytes(const QString &name, QByteArrayView bytes, FileId id)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    SourceText text(name, withLineFeeds(decode(bytes)), id);
    text.m_hasInvalidBytes = decode.hasError();
    return text;
}

QStringView SourceText::line(int number) const
{
    const qsizetype start = lineStart(number);
    const qsizetype end = number < lineCount() ? lineStart(number + 1) : m_text.size();
    QStringView line = QStringView(m_text).sliced(start, end - start);
    if (line.endsWith(u'\n'))
        line.chop(1);
    if (line.endsWith(u'\r'))
        line.chop(1);
    return line;
}

int SourceText::lineAt(qsizetype position) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, position) - m_lineStarts.begin());
}

} // namespace buildscope
