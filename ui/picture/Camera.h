#pragma once

#include <QTransform>

namespace buildscope {

/// Which part of a picture a canvas shows, and how large.
struct Camera {
    double zoom = 1;
    QPointF origin; ///< Where the picture's top left corner is on the screen.

    QTransform transform() const { return {zoom, 0, 0, zoom, origin.x(), origin.y()}; }
    QPointF toPicture(QPointF onScreen) const { return (onScreen - origin) / zoom; }
    QRectF toScreen(const QRectF &rect) const { return transform().mapRect(rect); }

    /// Centres the picture. A small one is enlarged only a little.
    static Camera fitting(QSizeF size, const QRectF &room);
    /// Puts a point of the picture at a place on the screen, and shows as much as stays legible around it.
    static Camera anchoring(QPointF point, QPointF place, QSizeF size, const QRectF &room, double zoomBefore);

    void zoomAbout(QPointF place, double factor);
    /// Pans as little as it takes to bring a part of the picture into the room.
    void reveal(const QRectF &rect, const QRectF &room);
};

} // namespace buildscope
