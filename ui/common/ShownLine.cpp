#include "ui/common/ShownLine.h"

#include "core/export/Terminal.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope {

QString shownSourceLine(QStringView line)
{
    QString text = line.toString();
    if (text.contains(u'\033')) {
        static const QRegularExpression colourCode(QStringLiteral("\033\\[[0-9;?]*+[A-Za-z]"));
        text.remove(colourCode);
    }
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u' '));
    return withVisibleControls(text);
}

} // namespace buildscope
