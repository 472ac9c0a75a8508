#pragma once

#include "core/layout/Picture.h"

#include <QSizeF>

#include <functional>

namespace buildscope {

// All in pixels at a zoom of 1.
constexpr int labelPixels = 13;
constexpr int notePixels = 11;
constexpr double framePadding = 10;
constexpr double frameHeading = 24;

/// Below this zoom a label is much smaller than the window's other text.
constexpr double legibleZoom = 0.82;

/// The width of a text in a font of `labelPixels`.
using TextWidth = std::function<double(const QString &)>;

/// For when there are no fonts to ask. It errs on the wide side.
double estimatedTextWidth(const QString &text);

double noteWidth(const QString &note, const TextWidth &textWidth);

/// A label as it is drawn: on one line, and with the middle of a long one left out.
QString drawnLabel(const QString &label);

QSizeF boxSize(const PictureBox &box, const TextWidth &textWidth);

} // namespace buildscope
