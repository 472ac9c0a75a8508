#pragma once

#include "core/layout/PictureLayout.h"

namespace buildscope {

/// A box, an arrow or a frame of a picture, or nothing.
struct PicturePart {
    enum class Kind : std::uint8_t { None, Box, Arrow, Frame };
    Kind kind = Kind::None;
    int index = -1;

    bool is(Kind wanted, int wantedIndex) const { return kind == wanted && index == wantedIndex; }
    bool operator==(const PicturePart &) const = default;
};

/// What lies at a point. An arrow may be as far off as the tolerance, and a frame counts by its heading only.
PicturePart partAt(const PictureLayout &layout, QPointF point, double tolerance);

/// The box that an arrow key leads to from a point, or -1. The direction is a unit vector along an axis.
int boxTowards(const PictureLayout &layout, QPointF start, QPointF direction);

} // namespace buildscope
