#include "core/layout/PictureMetrics.h"

#include <algorithm>

namespace buildscope {

double estimatedTextWidth(const QString &text)
{
    double ems = 0;
    for (const QChar character : text) {
        if (character.unicode() >= 0x2e80 || QStringView(u"mwMW…").contains(character))
            ems += 1;
        else if (QStringView(u"ijlIftr .:-").contains(character))
            ems += 0.36;
        else
            ems += character.isUpper() ? 0.7 : 0.6;
    }
    return ems * labelPixels;
}

double noteWidth(const QString &note, const TextWidth &textWidth)
{
    return textWidth(note) * notePixels / labelPixels;
}

QString drawnLabel(const QString &label)
{
    constexpr qsizetype longest = 34;
    QString drawn = label.size() <= longest ? label : label.left(longest / 2) + u'…' + label.right(longest / 2 - 1);
    for (QChar &character : drawn) {
        if (!character.isPrint() && !character.isSurrogate())
            character = QChar::ReplacementCharacter;
    }
    return drawn;
}

QSizeF boxSize(const PictureBox &box, const TextWidth &textWidth)
{
    constexpr double padding = 20;
    constexpr double narrowest = 48;
    const double disclosure = box.shape == BoxShape::Group ? 8 : 0;
    const double text =
        std::max(textWidth(drawnLabel(box.label)), noteWidth(drawnLabel(box.note), textWidth) + disclosure);
    return {std::max(text + padding, narrowest), box.note.isEmpty() ? 26.0 : 36.0};
}

} // namespace buildscope
