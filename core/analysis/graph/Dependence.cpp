#include "core/analysis/graph/Dependence.h"

namespace buildscope {

Dependence dependence(const GraphIndex &index, NodeId from, NodeId to, int mostPaths)
{
    Dependence answer{shortestPaths(index.links, from, to, mostPaths), from, to};
    if (!answer.paths.isEmpty())
        return answer;
    answer.holdsInReverse = !shortestPath(index.links, to, from).isEmpty();
    for (const NodeId id : QList{from} + reachedFrom(index.links, {from})) {
        const Node &node = index.node(id);
        if (!node.linksRecorded && node.kind != NodeKind::File && !index.facts[id].isSystemLibrary)
            answer.unrecorded.append(id);
    }
    return answer;
}

} // namespace buildscope
