#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// For each vertex, the vertices that it points to. Nothing that takes one recurses or needs quadratic memory.
using Digraph = QList<QList<int>>;

/// A build's links, by NodeId and in the order of Node::links.
Digraph linkDigraph(const TargetGraph &graph);
Digraph reversed(const Digraph &digraph);

constexpr int unreached = -1;
constexpr int anyDepth = -1;

/// For each vertex, the fewest steps from any of the starts, or `unreached`.
QList<int> distancesFrom(const Digraph &digraph, const QList<int> &starts, int depth = anyDepth);

/// What can be reached from the starts, without them, nearest first.
QList<int> reachedFrom(const Digraph &digraph, const QList<int> &starts, int depth = anyDepth);

} // namespace buildscope
