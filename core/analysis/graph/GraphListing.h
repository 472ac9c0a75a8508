#pragma once

#include "core/analysis/graph/GraphIndex.h"

namespace buildscope {

/// The part of a graph that the `graph` command lists.
struct GraphListing {
    std::optional<NodeId> focus;
    int depth = anyDepth;
    bool isReversed = false; ///< Follows users rather than links.

    const Digraph &followed(const GraphIndex &index) const { return isReversed ? index.users : index.links; }
    /// Nearest first around a focus, and otherwise all by name.
    QList<NodeId> nodes(const GraphIndex &index) const;
    /// By node; empty without a focus.
    QList<int> distances(const GraphIndex &index) const;
};

} // namespace buildscope
