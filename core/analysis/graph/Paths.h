#pragma once

#include "core/model/Digraph.h"

namespace buildscope {

/// The vertices from one end to the other, with both.
using LinkPath = QList<int>;

/// Empty if there is none. From a vertex to itself, it is the shortest cycle through that vertex.
LinkPath shortestPath(const Digraph &digraph, int from, int to);

struct PathList {
    QList<LinkPath> paths; ///< Shortest first. None passes a vertex twice.
    bool isComplete = true; ///< False when the search stopped at its limit, so that there may be more.
};

/// The `most` shortest paths. The work is bounded, however many paths there are.
PathList shortestPaths(const Digraph &digraph, int from, int to, int most);

} // namespace buildscope
