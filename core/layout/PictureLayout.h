#pragma once

#include "core/input/Progress.h"
#include "core/layout/PictureMetrics.h"

#include <QRectF>

#include <optional>

namespace buildscope {

enum class ArrowFlow : std::uint8_t { Across, Down };

struct ArrowRoute {
    QList<QPointF> curve; ///< A start and then three points for each cubic Bézier segment.
    QPointF tip; ///< The arrowhead runs from the curve's end to here.
    QRectF countPlate; ///< Null for a single link.

    /// The point at a fraction of the curve's segments.
    QPointF pointAt(double fraction) const;
};

/// Where everything in a picture lies, in pixels from the top left, by the picture's indices.
struct PictureLayout {
    QSizeF size;
    QList<QRectF> boxes;
    QList<ArrowRoute> arrows;
    QList<QRectF> frames;
    ArrowFlow flow = ArrowFlow::Across;
    QString error; ///< If not empty, why there is no geometry: too large, or Graphviz is missing or failed.

    /// The zoom at which all of it fits.
    double zoomToFit(QSizeF room) const;
};

struct LayoutOptions {
    QSizeF room{960, 700};
    std::optional<ArrowFlow> flow; ///< If unset, whichever makes better use of the room.
    TextWidth textWidth = estimatedTextWidth;
};

/// Whether Graphviz would take seconds over it, for a drawing that nobody could read.
bool isTooLargeToLayOut(const Picture &picture);

/// Blocks until Graphviz has answered. Throws Cancelled if asked to, and leaves no process behind.
PictureLayout layOut(const Picture &picture, const LayoutOptions &options = {}, const Progress &progress = {});

} // namespace buildscope
