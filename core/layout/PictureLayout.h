#pragma once

#include "core/input/Progress.h"
#include "core/layout/Picture.h"

#include <QRectF>

namespace buildscope {

struct ArrowRoute {
    QList<QPointF> curve; ///< A start and then three points for each cubic Bézier segment.
    QPointF tip; ///< The arrowhead runs from the curve's end to here.
};

/// Where everything in a picture lies, in pixels from the top left, by the picture's indices.
struct PictureLayout {
    QSizeF size;
    QList<QRectF> boxes;
    QList<ArrowRoute> arrows;
    QList<QRectF> frames;
    QString error; ///< If not empty, why there is no geometry: too large, or Graphviz is missing or failed.
};

struct LayoutOptions {
    QSizeF room{960, 700}; ///< Arrows run across or down, whichever makes better use of this.
    QList<QSizeF> boxSizes; ///< From real font metrics. Estimated if empty.
};

/// Blocks until Graphviz has answered. Throws Cancelled if asked to, and leaves no process behind.
PictureLayout layOut(const Picture &picture, const LayoutOptions &options = {}, const Progress &progress = {});

} // namespace buildscope
