#pragma once

#include "core/model/Digraph.h"

namespace buildscope {

/// A graph with each cycle drawn together into one component. Components point only to lower numbers.
struct Condensation {
    QList<int> componentOf; ///< By vertex.
    QList<QList<int>> members; ///< By component, in ascending order.
    Digraph digraph; ///< By component, with the highest successor first.
};

Condensation condense(const Digraph &digraph);

/// The sets of vertices that all reach each other, largest first.
QList<QList<int>> cyclesOf(const Condensation &condensation);

/// For each vertex, the length of the longest chain beneath it. The members of a cycle share a layer.
QList<int> layersOf(const Condensation &condensation);

} // namespace buildscope
