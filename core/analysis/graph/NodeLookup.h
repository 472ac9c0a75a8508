#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// The nodes that a person may mean by a name. The first of these that any node has decides: the name itself, an
/// alias, a file's base name, any of them in another case, and a library's bare name ("numa" for libnuma.so.1).
QList<NodeId> nodesNamed(const TargetGraph &graph, const QString &name);

/// The nodes whose name or alias holds the text, in any case. Those whose label starts with it come first, short
/// before long.
QList<NodeId> nodesContaining(const TargetGraph &graph, const QString &text);

/// Whether its name or folder marks a node as a test, a benchmark or their framework.
bool looksLikeTest(const Node &node);

/// Whether it comes with the operating system or the compiler: m, dl, pthread, ws2_32.
bool isSystemLibrary(const Node &node);

} // namespace buildscope
