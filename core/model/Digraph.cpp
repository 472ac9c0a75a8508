#include "core/model/Digraph.h"

#include <algorithm>

namespace buildscope {

Digraph linkDigraph(const TargetGraph &graph)
{
    Digraph digraph;
    digraph.reserve(graph.size());
    for (const Node &node : graph.nodes()) {
        QList<int> &successors = digraph.emplace_back();
        successors.reserve(node.links.size());
        for (const Link &link : node.links)
            successors.append(link.to);
    }
    return digraph;
}

Digraph reversed(const Digraph &digraph)
{
    Digraph result(digraph.size());
    for (int from = 0; from < digraph.size(); ++from) {
        for (const int to : digraph[from])
            result[to].append(from);
    }
    return result;
}

QList<int> distancesFrom(const Digraph &digraph, const QList<int> &starts, int depth)
{
    QList<int> distances(digraph.size(), unreached);
    QList<int> queue = starts;
    for (const int start : starts)
        distances[start] = 0;
    for (qsizetype next = 0; next < queue.size() && distances[queue[next]] != depth; ++next) {
        const int from = queue[next];
        for (const int to : digraph[from]) {
            if (distances.at(to) != unreached)
                continue;
            distances[to] = distances.at(from) + 1;
            queue.append(to);
        }
    }
    return distances;
}

QList<int> reachedFrom(const Digraph &digraph, const QList<int> &starts, int depth)
{
    const QList<int> distances = distancesFrom(digraph, starts, depth);
    QList<int> reached;
    for (int vertex = 0; vertex < distances.size(); ++vertex) {
        if (distances[vertex] > 0)
            reached.append(vertex);
    }
    std::ranges::sort(reached, {}, [&](int vertex) { return std::pair(distances[vertex], vertex); });
    return reached;
}

} // namespace buildscope
