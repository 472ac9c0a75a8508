#include "core/layout/scene/CycleSplit.h"

#include "core/analysis/graph/Cycles.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace buildscope {
namespace {

constexpr int mostSplits = 4;
constexpr qsizetype mostSplitOff = 3;

/// By node: whether a false cycle of boxes leaves its box, or enters it, by one of the node's links.
struct Crossings {
    QList<bool> leaves;
    QList<bool> enters;
};

Crossings crossingsOf(const QList<NodeGroup> &parts, const GraphIndex &index, const Digraph &links)
{
    QList<int> boxOf(links.size());
    std::iota(boxOf.begin(), boxOf.end(), 0);
    for (const NodeGroup &part : parts) {
        for (const NodeId id : part.members)
            boxOf[id] = part.members.first();
    }
    Digraph arrows(links.size());
    for (NodeId id = 0; id < links.size(); ++id) {
        for (const NodeId to : links[id])
            arrows[boxOf[id]].append(boxOf[to]);
    }
    const QList<int> circleOf = condense(arrows).componentOf;
    const auto isInTrueCycle = [&](NodeId from, NodeId to) {
        return index.facts[from].cycle >= 0 && index.facts[from].cycle == index.facts[to].cycle;
    };
    Crossings crossings{QList<bool>(links.size()), QList<bool>(links.size())};
    for (NodeId id = 0; id < links.size(); ++id) {
        for (const NodeId to : links[id]) {
            if (boxOf[id] != boxOf[to] && !isInTrueCycle(id, to) && circleOf[boxOf[id]] == circleOf[boxOf[to]])
                crossings.leaves[id] = crossings.enters[to] = true;
        }
    }
    return crossings;
}

/// The fewest members without which no cycle passes through the part. None if that takes too many.
QList<NodeId> stragglersOf(const NodeGroup &part, const Crossings &crossings)
{
    QList<NodeId> leaving;
    QList<NodeId> entered;
    for (const NodeId id : part.members) {
        if (crossings.leaves[id])
            leaving.append(id);
        if (crossings.enters[id])
            entered.append(id);
    }
    const QList<NodeId> &fewer = leaving.size() <= entered.size() ? leaving : entered;

    const bool isFew = fewer.size() <= std::min(mostSplitOff, part.members.size() / 2);
    return isFew && !part.isFolder() ? fewer : QList<NodeId>();
}

} // namespace

QList<NodeGroup> withFalseCyclesSplit(const QList<NodeGroup> &parts, const GraphIndex &index, const Digraph &links)
{
    QList<NodeGroup> mended = parts;
    for (int split = 0; split <= mostSplits; ++split) {
        const Crossings crossings = crossingsOf(mended, index, links);
        if (!crossings.leaves.contains(true))
            return mended;
        NodeGroup *host = nullptr;
        QList<NodeId> farthest;
        double longest = 0;
        for (NodeGroup &part : mended) {
            const QList<NodeId> stragglers = stragglersOf(part, crossings);
            if (stragglers.isEmpty())
                continue;
            const double distance = std::abs(meanLayer(stragglers, index) - meanLayer(part.members, index));
            if (!host || distance > longest) {
                host = &part;
                farthest = stragglers;
                longest = distance;
            }
        }
        if (!host)
            break;
        host->members.removeIf([&farthest](NodeId id) { return farthest.contains(id); });
        mended.append(NodeGroup{{{}, farthest}, host->parentKey});
    }
    return parts;
}

} // namespace buildscope
