#pragma once

#include <QList>
#include <QRectF>

namespace buildscope {

/// Places rectangles in their order, each as high and then as far left as it fits within the width.
QList<QRectF> packWithin(const QList<QSizeF> &sizes, double width, double gap);

/// The packing whose outline can be shown largest in a room of this shape.
QList<QRectF> packFor(const QList<QSizeF> &sizes, QSizeF room, double gap);

QRectF outlineOf(const QList<QRectF> &rects);

/// The factor that makes a size just fit a room.
double scaleToFit(QSizeF size, QSizeF room);

} // namespace buildscope
