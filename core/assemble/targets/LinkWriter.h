#pragma once

#include "core/model/TargetGraph.h"

#include <QSet>

namespace buildscope {

/// Adds links to a graph, one node at a time, keeping at most one link to each other node in constant time.
class LinkWriter
{
public:
    explicit LinkWriter(TargetGraph &graph);

    /// Starts on a node, or goes on with one. Its links count as recorded from now on.
    void begin(NodeId from);
    /// Of two links to one node the more telling stays: direct, then closure, then order.
    void add(const Link &link);
    /// Adds a link like `pattern` to the target or outside library that the text names, or else keeps it as a flag.
    void addItem(QStringView text, Link pattern);
    bool has(NodeId to) const;

private:
    TargetGraph &m_graph;
    NodeId m_from = -1;
    QList<int> m_positions; ///< By NodeId: where the current node's link to it is, if that link does lead there.
    QSet<QString> m_flags;
};

} // namespace buildscope
