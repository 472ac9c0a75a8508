#include "core/analysis/graph/Cycles.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace buildscope {
namespace {

constexpr int unset = -1;

/// Tarjan's algorithm, with a stack of its own in place of recursion.
class ComponentSearch
{
public:
    explicit ComponentSearch(const Digraph &digraph)
        : m_digraph(digraph)
        , m_number(digraph.size(), unset)
        , m_lowest(digraph.size())
    {
        m_result.componentOf.fill(unset, digraph.size());
    }

    Condensation run()
    {
        for (int root = 0; root < m_digraph.size(); ++root) {
            if (m_number[root] == unset)
                enter(root);
            while (!m_calls.empty())
                advance();
        }
        return m_result;
    }

private:
    struct Call {
        int vertex;
        qsizetype nextSuccessor;
    };

    void enter(int vertex)
    {
        m_number[vertex] = m_lowest[vertex] = m_count++;
        m_open.push_back(vertex);
        m_calls.push_back({vertex, 0});
    }

    void advance()
    {
        Call &call = m_calls.back();
        const QList<int> &successors = m_digraph[call.vertex];
        if (call.nextSuccessor == successors.size()) {
            leave(call.vertex);
            return;
        }
        const int successor = successors[call.nextSuccessor++];
        if (m_number[successor] == unset)
            enter(successor);
        else if (m_result.componentOf.at(successor) == unset)
            m_lowest[call.vertex] = std::min(m_lowest[call.vertex], m_number[successor]);
    }

    void leave(int vertex)
    {
        m_calls.pop_back();
        if (m_lowest[vertex] != m_number[vertex]) {
            int &callersLowest = m_lowest[m_calls.back().vertex];
            callersLowest = std::min(callersLowest, m_lowest[vertex]);
            return;
        }
        QList<int> members;
        while (m_result.componentOf.at(vertex) == unset) {
            members.append(m_open.back());
            m_result.componentOf[m_open.back()] = static_cast<int>(m_result.members.size());
            m_open.pop_back();
        }
        std::ranges::sort(members);
        m_result.members.append(members);
    }

    const Digraph &m_digraph;
    std::vector<int> m_number;
    std::vector<int> m_lowest;
    std::vector<int> m_open;
    std::vector<Call> m_calls;
    int m_count = 0;
    Condensation m_result;
};

} // namespace

Condensation condense(const Digraph &digraph)
{
    Condensation result = ComponentSearch(digraph).run();
    std::vector<int> lastSeenFrom(result.members.size(), unset);
    for (int component = 0; component < result.members.size(); ++component) {
        QList<int> &successors = result.digraph.emplace_back();
        lastSeenFrom[component] = component;
        for (const int member : result.members.at(component)) {
            for (const int to : digraph[member]) {
                const int successor = result.componentOf.at(to);
                if (std::exchange(lastSeenFrom[successor], component) != component)
                    successors.append(successor);
            }
        }
        std::ranges::sort(successors, std::greater());
    }
    return result;
}

QList<QList<int>> cyclesOf(const Condensation &condensation)
{
    QList<QList<int>> cycles;
    for (const QList<int> &members : condensation.members) {
        if (members.size() > 1)
            cycles.append(members);
    }
    std::ranges::sort(cycles, {}, [](const QList<int> &cycle) { return std::pair(-cycle.size(), cycle.first()); });
    return cycles;
}

QList<int> layersOf(const Condensation &condensation)
{
    QList<int> layerOfComponent;
    for (const QList<int> &successors : condensation.digraph) {
        int layer = 0;
        for (const int successor : successors)
            layer = std::max(layer, layerOfComponent.at(successor) + 1);
        layerOfComponent.append(layer);
    }
    QList<int> layers;
    for (const int component : condensation.componentOf)
        layers.append(layerOfComponent.at(component));
    return layers;
}

} // namespace buildscope
