#pragma once

#include "core/layout/scene/Families.h"
#include "core/layout/scene/VisibleNodes.h"

namespace buildscope {

/// What becomes one box.
struct NodeGroup : Family {
    QString parentKey;

    bool isFolder() const { return members.size() > 1 && label.endsWith(u'/'); }

    /// Tells a group from every other of a scene and from every node, and is the same when it is formed again.
    QString key(const GraphIndex &index) const;
    /// The member with the most links, which lends a group without a label its name.
    NodeId lead(const GraphIndex &index) const;
};

/// Divides a group's members into about `budget` smaller groups and single nodes. docs/internals/grouping.md has the
/// method.
QList<NodeGroup> partition(const NodeGroup &whole, int budget, Grouping grouping, const GraphIndex &index,
                           const VisibleNodes &visible);

} // namespace buildscope
