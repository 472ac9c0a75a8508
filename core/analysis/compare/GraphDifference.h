#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

enum class GraphChange : std::uint8_t { None, Added, Removed, Changed };

/// The union of two builds' graphs, with the same verdicts as a comparison's rows of targets and links.
struct GraphDifference {
    struct Vertex {
        QString name;
        GraphChange change = GraphChange::None; ///< Changed for a target of another kind.
        bool isTarget = false;
        bool isProgram = false;
    };
    struct Edge {
        int from = 0; ///< Into nodes.
        int to = 0;
        GraphChange change = GraphChange::None;
    };

    QList<Vertex> nodes;
    QList<Edge> edges;
    bool areLinksKnown = false; ///< Whether both builds record links, and of one kind.
    bool isClosure = false; ///< The links include those that are only passed on.
};

GraphDifference graphDifference(const SnapshotPtr &baseline, const SnapshotPtr &other);

} // namespace buildscope
