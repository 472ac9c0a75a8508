#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/graph/TargetRole.h"
#include "core/model/Digraph.h"

namespace buildscope {

/// What is wrong with a node, the worst last.
enum class NodeTrouble : std::uint8_t {
    None,
    InCycle,
    Warned, ///< A warning names it.
    Broken, ///< It needs something that is missing, or an error names it.
    Missing,
};

/// "missing", "broken"…; empty for none.
QString troubleWord(NodeTrouble trouble);

struct NodeFacts {
    int layer = 0;
    int totalLinks = 0; ///< All that it pulls in, directly or not.
    int totalUsers = 0;
    int cycle = -1; ///< Into GraphIndex::cycles.
    TargetRole role = TargetRole::Product;
    bool isSystemLibrary = false;
    NodeTrouble trouble = NodeTrouble::None;
    qint64 buildTime = 0; ///< Of its steps together, in milliseconds. 0 if no times were read.
};

/// What is worked out once for a build's graph, so that every later question is quick.
struct GraphIndex {
    explicit GraphIndex(SnapshotPtr source);

    const TargetGraph &graph() const { return snapshot->build.graph; }
    const Node &node(NodeId id) const { return graph().node(id); }
    /// Direct links in both directions.
    int degree(NodeId id) const { return static_cast<int>(links[id].size() + users[id].size()); }
    QStringList labelsOf(const QList<NodeId> &nodes) const;
    /// Null if the one does not link the other.
    const Link *link(NodeId from, NodeId to) const;

    SnapshotPtr snapshot;
    Digraph links;
    Digraph users;
    QList<QList<NodeId>> cycles;
    QList<NodeFacts> facts;
    qsizetype linkCount = 0;
    bool hasTimes = false;
};

using GraphIndexPtr = std::shared_ptr<const GraphIndex>;

} // namespace buildscope
