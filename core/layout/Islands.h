#pragma once

#include "core/layout/Picture.h"

namespace buildscope {

/// A part of a picture that no arrow or frame ties to the rest, so that it can be laid out by itself.
struct Island {
    QList<int> boxes;
    QList<int> arrows;
};

/// In the order of their first boxes. All the boxes without an arrow or a frame make one island.
QList<Island> islandsOf(const Picture &picture);

} // namespace buildscope
