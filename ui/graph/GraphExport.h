#pragma once

#include "ui/graph/Exploration.h"

class QWidget;

namespace buildscope {

enum class GraphFormat : std::uint8_t { Svg, Png, Dot, Mermaid };

QString formatName(GraphFormat format);

/// Images need a layout, which the matrix has no use for and Graphviz may have failed to give.
bool canExport(const Exploration::Answer &answer, GraphFormat format);

/// Asks where to save what the widget shows, and saves it there. Returns at once.
void exportGraph(const SnapshotPtr &snapshot, const Exploration::Answer &answer, GraphFormat format, QWidget *shown);

} // namespace buildscope
