#pragma once

#include "core/layout/scene/Cast.h"
#include "core/layout/scene/Scene.h"

namespace buildscope {

/// Draws the links between a scene's boxes, and counts those that it leaves out.
void addArrows(Scene &scene, const Cast &cast, const GraphIndex &index, const SceneRequest &request);

} // namespace buildscope
