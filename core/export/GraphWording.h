#pragma once

#include "core/analysis/graph/Dependence.h"

namespace buildscope {

// What the window and the command line both say about a graph.

/// "static library", "library file".
QString kindWords(NodeKind kind);
/// Just "target" for one that is only named, which may as well be a program.
QString kindWords(const Node &node);

/// "direct link, private, in debug builds only".
QString linkWords(const Link &link);

/// "49 targets, 25 outside libraries and 101 links".
QString graphSize(const GraphIndex &index);

/// What the arrows mean where the build's files do not tell its direct links; empty if they do.
QString graphCaveat(const GraphIndex &index);

/// The commands that make CMake record more of the graph, the most lasting first.
QList<Remedy> waysToLearnMore(const Build &build);

/// Why a build has no graph, and which files would give it one.
QString whyNoGraph();

/// "3 paths", or "The 12 shortest paths; there may be more".
QString pathsHeading(const PathList &list);

/// For a dependence without a path: that there is none, and how sure that is.
QString noPathText(const GraphIndex &index, const Dependence &answer);

} // namespace buildscope
