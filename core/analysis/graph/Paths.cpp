#include "core/analysis/graph/Paths.h"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

namespace buildscope {
namespace {

/// Vertices and edges that all the searches for one list of paths may look at: about a tenth of a second.
constexpr qint64 workLimit = 20'000'000;

/// Breadth-first searches for ways to one vertex, which keep account of their work.
class PathSearch
{
public:
    PathSearch(const Digraph &digraph, int goal)
        : m_digraph(digraph)
        , m_goal(goal)
        , m_cameFrom(digraph.size(), unreached)
    {
    }

    bool isExhausted() const { return m_work > workLimit; }

    /// The shortest path that begins with `start` and does not go on to any of `barred` as its next step.
    LinkPath complete(const LinkPath &start, const std::set<int> &barred)
    {
        for (const int vertex : start)
            m_cameFrom[vertex] = vertex;
        std::vector<int> queue{start.last()};
        LinkPath path;
        if (const std::optional<int> lastButOne = searchFrom(queue, barred)) {
            path.append(m_goal);
            for (int vertex = *lastButOne; vertex != start.last(); vertex = m_cameFrom[vertex])
                path.append(vertex);
            std::ranges::reverse(path);
            path = start + path;
        }
        for (const int vertex : start)
            m_cameFrom[vertex] = unreached;
        for (const int vertex : queue)
            m_cameFrom[vertex] = unreached;
        m_work += start.size();
        return path;
    }

private:
    std::optional<int> searchFrom(std::vector<int> &queue, const std::set<int> &barred)
    {
        for (size_t next = 0; next < queue.size(); ++next) {
            const int from = queue[next];
            m_work += m_digraph[from].size() + 1;
            for (const int to : m_digraph[from]) {
                if (next == 0 && barred.contains(to))
                    continue;
                if (to == m_goal)
                    return from;
                if (m_cameFrom[to] == unreached) {
                    m_cameFrom[to] = from;
                    queue.push_back(to);
                }
            }
        }
        return std::nullopt;
    }

    const Digraph &m_digraph;
    int m_goal;
    std::vector<int> m_cameFrom;
    qint64 m_work = 0;
};

/// Stands for all the paths that share its first `fixed` vertices and avoid the barred steps from there.
struct Candidate {
    LinkPath path;
    qsizetype fixed = 1;
    std::set<int> barred;

    bool operator<(const Candidate &other) const { return path.size() < other.path.size(); }
};

} // namespace

LinkPath shortestPath(const Digraph &digraph, int from, int to)
{
    return PathSearch(digraph, to).complete({from}, {});
}

// Yen's algorithm in Lawler's form: each path that is taken splits the rest of its class by where they leave it.
PathList shortestPaths(const Digraph &digraph, int from, int to, int most)
{
    PathSearch search(digraph, to);
    std::multiset<Candidate> candidates;
    const auto propose = [&](const LinkPath &start, const std::set<int> &barred) {
        if (const LinkPath path = search.complete(start, barred); !path.isEmpty())
            candidates.insert({path, start.size(), barred});
        if (std::ssize(candidates) > most)
            candidates.erase(std::prev(candidates.end()));
    };

    PathList result;
    propose({from}, {});
    while (!candidates.empty() && result.paths.size() < most) {
        const Candidate best = candidates.extract(candidates.begin()).value();
        result.paths.append(best.path);
        for (qsizetype fixed = best.fixed; fixed < best.path.size(); ++fixed) {
            if (search.isExhausted())
                return {result.paths, false};
            if (digraph[best.path[fixed - 1]].size() == 1)
                continue;
            std::set<int> barred = fixed == best.fixed ? best.barred : std::set<int>();
            barred.insert(best.path[fixed]);
            propose(best.path.first(fixed), barred);
        }
    }
    result.isComplete = candidates.empty();
    return result;
}

} // namespace buildscope
