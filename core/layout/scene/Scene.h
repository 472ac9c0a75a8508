#pragma once

#include "core/analysis/graph/GraphIndex.h"
#include "core/layout/Picture.h"
#include "core/layout/scene/SceneRequest.h"

namespace buildscope {

/// A picture of a build's graph, and what its parts stand for.
struct Scene {
    Picture picture;
    QList<QList<NodeId>> members; ///< By box.
    QList<int> boxOf; ///< By node; -1 for one that is not shown.
    QMap<Omission, int> omitted;

    /// The keys of the boxes that hold those of the nodes that are shown.
    QStringList keysOf(const QList<NodeId> &nodes) const;
    /// Each omission in words.
    QStringList leftOut() const;

    /// The links that an arrow between two boxes stands for.
    QList<std::pair<NodeId, NodeId>> linksBetween(int fromBox, int toBox, const GraphIndex &index) const;
};

/// The request's budget must be set, unless it asks for no grouping and for everything to be shown.
Scene composeScene(const GraphIndex &index, const SceneRequest &request);

/// "31 implied links", "1 test".
QString omissionText(Omission omission, int count);

} // namespace buildscope
