#include "core/export/Terminal.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

/// Unicode sets these code points aside for a program's internal use.
constexpr char16_t firstMark = 0xFDD0;
constexpr std::array<QStringView, 7> escapes{u"\033[1m",  u"\033[2m",  u"\033[31m", u"\033[33m",
                                             u"\033[32m", u"\033[34m", u"\033[0m"};

bool isControl(QChar c)
{
    if (c >= u' ' && c <= u'~')
        return false;
    const bool setsDirection = c == u'\u061C' || c == u'\u200E' || c == u'\u200F' || (c >= u'\u2028' && c <= u'\u202E')
                               || (c >= u'\u2066' && c <= u'\u2069');
    return setsDirection || (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t');
}

} // namespace

QString styled(const QString &text, TextStyle style)
{
    return QChar(firstMark + static_cast<int>(style)) + text + QChar(firstMark + static_cast<int>(escapes.size()) - 1);
}

QString withVisibleControls(const QString &text)
{
    if (std::ranges::none_of(text, isControl))
        return text;
    QString visible;
    for (const QChar c : text) {
        if (isControl(c))
            visible += QStringLiteral("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'));
        else
            visible += c;
    }
    return visible;
}

QString forTerminal(const QString &text, bool withColour)
{
    QString safe = withVisibleControls(text);
    for (size_t mark = 0; mark < escapes.size(); ++mark)
        safe.replace(QChar(firstMark + static_cast<int>(mark)), withColour ? escapes.at(mark).toString() : QString());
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
