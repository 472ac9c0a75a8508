#include "ui/picture/PicturePainting.h"

#include "core/layout/Legend.h"
#include "core/layout/Packing.h"
#include "ui/picture/PainterSurface.h"

#include <QPainter>

#include <algorithm>

namespace buildscope {
namespace {

void paintArrows(Surface &surface, const Picture &picture, const PictureLayout &layout, const Highlight &highlight,
                 const QRectF &visible)
{
    QList<int> shown;
    for (int arrow = 0; arrow < layout.arrows.size(); ++arrow) {
        if (QPolygonF(layout.arrows[arrow].curve).boundingRect().adjusted(-12, -12, 12, 12).intersects(visible))
            shown.append(arrow);
    }
    std::ranges::sort(shown, {}, [&](int arrow) { return std::pair(highlight.arrows[arrow], arrow); });
    for (const int arrow : std::as_const(shown))
        drawArrow(surface, picture.arrows[arrow], layout.arrows[arrow], highlight.arrows[arrow]);
    for (const int arrow : std::as_const(shown))
        drawArrowCount(surface, picture.arrows[arrow], layout.arrows[arrow], highlight.arrows[arrow]);
}

} // namespace

void paintPicture(QPainter &painter, const Theme &theme, const Picture &picture, const PictureLayout &layout,
                  const Highlight &highlight, const QRectF &visible, const PictureMotion &motion)
{
    PainterSurface surface(painter, theme, painter.font());
    const double arrival = motion.progress * motion.progress;
    painter.setOpacity(arrival);
    for (int frame = 0; frame < layout.frames.size(); ++frame)
        drawFrame(surface, picture.frames[frame], layout.frames[frame]);
    paintArrows(surface, picture, layout, highlight, visible);

    for (int box = 0; box < layout.boxes.size(); ++box) {
        QRectF rect = layout.boxes[box];
        const QRectF start = motion.starts.value(box);
        if (!start.isNull())
            rect.translate((start.center() - rect.center()) * (1 - motion.progress));
        painter.setOpacity(start.isNull() ? arrival : 1);
        if (rect.adjusted(0, -8, 4, 4).intersects(visible))
            drawBox(surface, picture.boxes[box], rect, highlight.boxes[box]);
    }
    painter.setOpacity(1);
}

QImage pictureImage(const Picture &picture, const PictureLayout &layout, const Theme &theme, const QFont &font)
{
    constexpr QSizeF largest(8000, 8000);
    const Sheet sheet(picture, layout.size, textWidthIn(font));
    const double scale = std::min(2.0, scaleToFit(sheet.size, largest));
    QImage image((sheet.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(theme.background());

    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setFont(font);
    paintPicture(painter, theme, picture, layout, highlightOf(picture, {}, {}, {}), QRectF({}, layout.size));
    PainterSurface surface(painter, theme, font);
    sheet.legend.draw(surface, sheet.legendCorner);
    return image;
}

} // namespace buildscope
