#include "core/analysis/graph/GraphListing.h"

#include <algorithm>
#include <numeric>

namespace buildscope {

QList<NodeId> GraphListing::nodes(const GraphIndex &index) const
{
    if (focus)
        return QList{*focus} + reachedFrom(followed(index), {*focus}, depth);
    QList<NodeId> all(index.graph().size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::sort(all, {}, [&](NodeId id) -> const QString & { return index.node(id).name; });
    return all;
}

QList<int> GraphListing::distances(const GraphIndex &index) const
{
    return focus ? distancesFrom(followed(index), {*focus}, depth) : QList<int>();
}

} // namespace buildscope
