#pragma once

#include "core/layout/Islands.h"
#include "core/layout/PictureLayout.h"

namespace buildscope {

/// Has Graphviz move the layout's boxes, which have their sizes already, and route its arrows. Each island has its
/// own origin. Graphviz is given numbers only: no text of an input reaches it. Throws as runDot() does.
void placeWithDot(const Picture &picture, const QList<Island> &islands, PictureLayout &layout,
                  const Progress &progress);

} // namespace buildscope
