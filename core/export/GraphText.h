#pragma once

#include "core/analysis/graph/Dependence.h"
#include "core/analysis/graph/GraphListing.h"

namespace buildscope {

QString graphText(const GraphIndex &index, const GraphListing &listing, int width);

/// The paths, one a line, and the evidence for each step of the shortest.
QString dependenceText(const GraphIndex &index, const Dependence &answer);

} // namespace buildscope
