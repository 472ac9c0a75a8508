#pragma once

#include "core/analysis/graph/Dependence.h"
#include "core/layout/scene/Scene.h"
#include "ui/common/Html.h"

namespace buildscope {

// The pages of the graph's side panel.

Subject subjectOf(const Node &node);

/// When nothing is selected: the build's size, what is in trouble, and its cycles.
Html buildPage(const GraphIndex &index);
/// What the mouse and the keys do in the picture, or in the matrix.
Html hintsSection(bool isMatrix);
/// With another node in focus, the page offers to say why the two are connected.
Html nodePage(const GraphIndex &index, NodeId id, std::optional<NodeId> focus);
Html groupPage(const GraphIndex &index, const Scene &scene, int box);
Html arrowPage(const GraphIndex &index, const Scene &scene, int fromBox, int toBox);
Html dependencePage(const GraphIndex &index, const Dependence &answer);

} // namespace buildscope
