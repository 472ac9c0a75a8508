#pragma once

#include "core/layout/PictureLayout.h"
#include "core/layout/scene/Scene.h"

namespace buildscope {

struct FittedScene {
    Scene scene;
    PictureLayout layout;
    int budget = 0;
};

/// Composes a scene and lays it out. If the request has no budget, the scene is grouped further until its labels are
/// legible in the room. Throws Cancelled.
FittedScene fitScene(const GraphIndex &index, SceneRequest request, const LayoutOptions &options = {},
                     const Progress &progress = {});

/// As far from a focus as can be shown without much grouping.
int suitableDepth(const GraphIndex &index, NodeId focus);

} // namespace buildscope
