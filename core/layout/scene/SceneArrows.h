#pragma once

#include "core/layout/scene/Scene.h"
#include "core/layout/scene/VisibleNodes.h"

namespace buildscope {

/// Draws the links between a scene's boxes, and counts those that it leaves out.
void addArrows(Scene &scene, const VisibleNodes &visible, const GraphIndex &index, const SceneRequest &request);

} // namespace buildscope
