#include "ui/picture/Camera.h"

#include "core/layout/Packing.h"
#include "core/layout/PictureMetrics.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr double leastZoom = 0.03;
constexpr double mostZoom = 4;
constexpr double mostFittedZoom = 1.25;

} // namespace

Camera Camera::fitting(QSizeF size, const QRectF &room)
{
    const double zoom = std::clamp(scaleToFit(size, room.size()), leastZoom, mostFittedZoom);
    return {zoom, room.center() - QRectF({}, size).center() * zoom};
}

Camera Camera::anchoring(QPointF point, QPointF place, QSizeF size, const QRectF &room, double zoomBefore)
{
    const auto limit = [](double space, double extent) { return space / std::max(extent, 1.0); };
    const double fitted = std::min({limit(place.x() - room.left(), point.x()), limit(place.y() - room.top(), point.y()),
                                    limit(room.right() - place.x(), size.width() - point.x()),
                                    limit(room.bottom() - place.y(), size.height() - point.y())});
    const double zoom = std::clamp(fitted, std::min(legibleZoom, zoomBefore), std::max(zoomBefore, 1.0));
    return {zoom, place - point * zoom};
}

void Camera::zoomAbout(QPointF place, double factor)
{
    const QPointF point = toPicture(place);
    zoom = std::clamp(zoom * factor, leastZoom, mostZoom);
    origin = place - point * zoom;
}

void Camera::reveal(const QRectF &rect, const QRectF &room)
{
    const QRectF shown = toScreen(rect);
    origin.rx() += std::max(room.left() - shown.left(), std::min(room.right() - shown.right(), 0.0));
    origin.ry() += std::max(room.top() - shown.top(), std::min(room.bottom() - shown.bottom(), 0.0));
}

} // namespace buildscope
