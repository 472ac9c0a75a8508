#pragma once

#include "core/analysis/graph/GraphIndex.h"

namespace buildscope {

/// Nodes that belong together. A family of one is just that node.
struct Family {
    QString label; ///< "lib/Dialect" or "MLIR*Dialect"; empty if the members have no name in common.
    QList<NodeId> members;
};

/// "MLIR*Dialect": what the names share at either end. Empty if that is nothing.
QString namePattern(const GraphIndex &index, const QList<NodeId> &nodes);

/// "MLIR* Async, Math, Quant…": what the names start with, and the words that most often come next. Empty if no such
/// word comes twice.
QString commonWordsLabel(const GraphIndex &index, const QList<NodeId> &nodes);

/// How high in the build these nodes lie. There must be at least one.
double meanLayer(const QList<NodeId> &nodes, const GraphIndex &index);

// Each of these divides nodes in one way. A result of one family means that this way does not tell them apart.

/// By the first folder beneath the one that they all share.
QList<Family> familiesByFolder(const GraphIndex &index, const QList<NodeId> &nodes);
QList<Family> familiesBySubproject(const GraphIndex &index, const QList<NodeId> &nodes);
/// After what all the names share, by the first word or by the last, whichever more of the others have too.
QList<Family> familiesByName(const GraphIndex &index, const QList<NodeId> &nodes);

} // namespace buildscope
