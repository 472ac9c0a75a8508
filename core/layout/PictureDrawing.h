#pragma once

#include "core/layout/PictureLayout.h"
#include "core/layout/Surface.h"

namespace buildscope {

enum class Emphasis : std::uint8_t { Faded, Normal, Lit, Selected };

void drawFrame(Surface &surface, const PictureFrame &frame, const QRectF &rect);
void drawBox(Surface &surface, const PictureBox &box, const QRectF &rect, Emphasis emphasis);
void drawArrow(Surface &surface, const PictureArrow &arrow, const ArrowRoute &route, Emphasis emphasis);
/// Drawn after all arrows, so that none runs over it. Nothing for a single link.
void drawArrowCount(Surface &surface, const PictureArrow &arrow, const ArrowRoute &route, Emphasis emphasis);
void drawBadge(Surface &surface, int badge, QPointF centre, Emphasis emphasis);

} // namespace buildscope
