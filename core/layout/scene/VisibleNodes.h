#pragma once

#include "core/analysis/graph/GraphIndex.h"
#include "core/layout/scene/SceneRequest.h"

namespace buildscope {

/// The nodes that appear in a scene, before they are grouped.
struct VisibleNodes {
    QList<NodeId> pinned; ///< Never hidden or grouped: the focus, the paths, and the first few in trouble.
    QList<QList<NodeId>> sides; ///< The others: what the focus needs and what needs it, or else just one list.
    QList<QList<NodeId>> badges; ///< Hubs. Those with the same users share a badge.
    Digraph links; ///< By NodeId: only those between nodes that appear.
    Digraph essentialLinks; ///< The same without the implied ones.
    QMap<Omission, int> omitted;
};

VisibleNodes visibleNodes(const GraphIndex &index, const SceneRequest &request);

} // namespace buildscope
