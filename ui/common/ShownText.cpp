#include "ui/common/ShownText.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope {

QString shownText(QString text)
{
    const auto setsDirection = [](QChar c) {
        return (c >= u'\u202A' && c <= u'\u202E') || (c >= u'\u2066' && c <= u'\u2069');
    };
    std::ranges::replace_if(text, setsDirection, QChar(QChar::ReplacementCharacter));
    return text;
}

QString shownSourceLine(QStringView line)
{
    QString text = line.toString();
    if (text.contains(u'\033')) {
        static const QRegularExpression colourCode(QStringLiteral("\033\\[[0-9;?]*+[A-Za-z]"));
        text.remove(colourCode);
    }
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u' '));
    return shownText(std::move(text));
}

} // namespace buildscope
