#include "core/export/Terminal.h"

#include <QStringList>

#include <array>

namespace buildscope {
namespace {

/// Unicode sets these code points aside for a program's internal use.
constexpr char16_t firstMark = 0xFDD0;
constexpr std::array<QStringView, 7> escapes{u"\033[1m",  u"\033[2m",  u"\033[31m", u"\033[33m",
                                             u"\033[32m", u"\033[34m", u"\033[0m"};

} // namespace

QString styled(const QString &text, TextStyle style)
{
    return QChar(firstMark + static_cast<int>(style)) + text + QChar(firstMark + static_cast<int>(escapes.size()) - 1);
}

QString forTerminal(const QString &text, bool withColour)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar c : text) {
        if (const auto mark = static_cast<size_t>(c.unicode() - firstMark); mark < escapes.size())
            safe += withColour ? escapes.at(mark) : QStringView();
        else if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            safe += QStringLiteral("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0')); // valid in JSON too
        else
            safe += c;
    }
    return safe;
}

QString wrapped(const QString &text, int width, int indent)
{
    const QString margin(indent, u' ');
    QString lines;
    for (const QString &paragraph : text.split(u'\n')) {
        QString line;
        for (const QString &word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && indent + line.size() + 1 + word.size() > width) {
                lines += margin + line + u'\n';
                line.clear();
            }
            line += line.isEmpty() ? word : u' ' + word;
        }
        lines += margin + line + u'\n';
    }
    return lines;
}

} // namespace buildscope
