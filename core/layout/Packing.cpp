#include "core/layout/Packing.h"

#include <algorithm>

namespace buildscope {

QList<QRectF> packWithin(const QList<QSizeF> &sizes, double width, double gap)
{
    QList<QRectF> placed;
    QList<QPointF> corners{{0, 0}};
    for (const QSizeF size : sizes) {
        const auto fits = [&](QPointF corner) {
            const QRectF claim = QRectF(corner, size).adjusted(1 - gap, 1 - gap, gap - 1, gap - 1);
            return (corner.x() == 0 || corner.x() + size.width() <= width)
                   && std::ranges::none_of(placed, [&](const QRectF &other) { return other.intersects(claim); });
        };
        // The corner at the left edge beneath everything is always among them, and always fits.
        const auto corner = std::ranges::find_if(corners, fits);
        const QRectF rect(*corner, size);
        corners.erase(corner);
        placed.append(rect);
        corners.append({rect.right() + gap, rect.top()});
        corners.append({rect.left(), rect.bottom() + gap});
        corners.append({0, rect.bottom() + gap});
        std::ranges::sort(corners, {}, [](QPointF point) { return std::pair(point.y(), point.x()); });
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    }
    return placed;
}

QList<QRectF> packFor(const QList<QSizeF> &sizes, QSizeF room, double gap)
{
    double widest = 0;
    double total = 0;
    for (const QSizeF size : sizes) {
        widest = std::max(widest, size.width());
        total += size.width() + gap;
    }
    QList<QRectF> best;
    double bestScale = 0;
    for (double width = widest; width < total * 1.1; width *= 1.1) {
        const QList<QRectF> placed = packWithin(sizes, width, gap);
        const QSizeF outline = outlineOf(placed).size();
        if (const double scale = scaleToFit(outline, room); scale > bestScale) {
            best = placed;
            bestScale = scale;
        }
        if (outline.width() * room.height() > 2 * outline.height() * room.width())
            break;
    }
    return best;
}

QRectF outlineOf(const QList<QRectF> &rects)
{
    QRectF outline;
    for (const QRectF &rect : rects)
        outline |= rect;
    return outline;
}

double scaleToFit(QSizeF size, QSizeF room)
{
    return size.isEmpty() ? 1 : std::min(room.width() / size.width(), room.height() / size.height());
}

} // namespace buildscope
