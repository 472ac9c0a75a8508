#pragma once

#include "core/analysis/graph/Cycles.h"

namespace buildscope {

/// For each vertex, how many others it reaches. Pass the condensation of the reversed graph to count its users.
QList<int> reachCounts(const Condensation &condensation);

/// The transitive reduction: the graph without the edges that longer paths imply. Edges within a cycle all stay.
Digraph withoutImplied(const Digraph &digraph);

} // namespace buildscope
