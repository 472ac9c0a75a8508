#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope::test {

/// The node of this name. Ends the test program if there is none.
const Node &nodeNamed(const TargetGraph &graph, const QString &name);

/// A node's links by label, sorted: "base m~ gen!" for a direct link, one of a closure and build order; "?" if they
/// are unrecorded.
QString linksOf(const TargetGraph &graph, const QString &name);

} // namespace buildscope::test
