#pragma once

#include "core/analysis/graph/GraphIndex.h"
#include "core/analysis/graph/Paths.h"

namespace buildscope {

/// The answer to "why does one node depend on another?"
struct Dependence : PathList {
    NodeId from = -1;
    NodeId to = -1;

    // Set only when there is no path.
    bool holdsInReverse = false;
    QList<NodeId> unrecorded; ///< Nodes on the way whose links are unknown, so that a path through them could exist.
};

Dependence dependence(const GraphIndex &index, NodeId from, NodeId to, int mostPaths);

} // namespace buildscope
