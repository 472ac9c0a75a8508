#include "core/analysis/summary/StartingPoints.h"

#include "core/analysis/graph/Closure.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/analysis/summary/BuildParts.h"
#include "core/knowledge/FileNames.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace buildscope {
namespace {

constexpr qsizetype mostStartingPoints = 6;
constexpr qsizetype fewestStartingPoints = 3;

QString targetCount(qsizetype count)
{
    return counted(count, tr("%1 target"), tr("%1 targets"));
}

QList<NodeId> candidatesIn(const Build &build)
{
    const QSet<QString> bundled = bundledProjects(build);
    const QHash<QString, QList<NodeId>> targets = targetsByProject(build);
    QList<NodeId> own;
    QList<NodeId> all;
    for (auto project = targets.begin(); project != targets.end(); ++project) {
        all += project.value();
        if (!bundled.contains(project.key()))
            own += project.value();
    }
    own.removeIf([&](NodeId id) {
        const Node &node = build.graph.node(id);
        return node.kind == NodeKind::Utility || looksLikeTest(node) || isThirdPartyPath(node.folder)
               || node.name.startsWith(u"third_party") || startsWithAny(node.folder, {u"example", u"sample", u"demo"});
    });
    QList<NodeId> candidates = own.isEmpty() ? all : own;
    std::ranges::sort(candidates);
    return candidates;
}

/// Picks, for one measure after another, the best target that has not been picked.
class StartingPointPicker
{
public:
    explicit StartingPointPicker(const Build &build)
        : m_graph(build.graph)
        , m_candidates(candidatesIn(build))
    {
    }

    /// A target that scores nothing is not picked. The reason is told whether any other scored more.
    void pick(const std::function<qsizetype(NodeId)> &score, const std::function<QString(NodeId, bool isTop)> &reason)
    {
        std::optional<NodeId> best;
        qsizetype bestScore = 0;
        qsizetype topScore = 0;
        for (const NodeId id : std::as_const(m_candidates)) {
            const qsizetype points = score(id);
            topScore = std::max(topScore, points);
            if (points > bestScore && !m_picked.contains(id)) {
                best = id;
                bestScore = points;
            }
        }
        if (best && m_points.size() < mostStartingPoints) {
            m_picked.append(*best);
            m_points.append({m_graph.node(*best).name, reason(*best, bestScore == topScore)});
        }
    }

    const QList<StartingPoint> &points() const { return m_points; }

private:
    const TargetGraph &m_graph;
    QList<NodeId> m_candidates;
    QList<NodeId> m_picked;
    QList<StartingPoint> m_points;
};

void pickByLinks(StartingPointPicker &picker, const TargetGraph &graph)
{
    const Digraph links = linkDigraph(graph);
    const Digraph users = reversed(links);
    const QList<int> pulledIn = reachCounts(condense(links));
    const QList<int> dependents = reachCounts(condense(users));
    const auto libraries = [](qsizetype count) { return counted(count, tr("%1 library"), tr("%1 libraries")); };

    picker.pick([&](NodeId id) { return links[id].size(); },
                [&](NodeId id, bool isTop) {
                    return (isTop ? tr("links the most: %1") : tr("links %1")).arg(libraries(links[id].size()));
                });
    picker.pick([&](NodeId id) { return users[id].size(); },
                [&](NodeId id, bool isTop) {
                    return (isTop ? tr("the project's most used: linked by %1") : tr("linked by %1"))
                        .arg(targetCount(users[id].size()));
                });
    picker.pick(
        [&](NodeId id) { return dependents[id] > 2 ? dependents[id] : 0; },
        [&](NodeId id, bool) { return tr("a base library: %1 depend on it").arg(targetCount(dependents[id])); });
    picker.pick([&](NodeId id) { return graph.node(id).kind == NodeKind::Executable ? pulledIn[id] : 0; },
                [&](NodeId id, bool) { return tr("a program that pulls in %1").arg(libraries(pulledIn[id])); });
    picker.pick(
        [&](NodeId id) {
            return users[id].isEmpty() && graph.node(id).kind != NodeKind::Executable ? pulledIn[id] : 0;
        },
        [&](NodeId id, bool) { return tr("an end product: pulls in %1").arg(libraries(pulledIn[id])); });
}

} // namespace

QList<StartingPoint> startingPointsOf(const Build &build)
{
    const TargetGraph &graph = build.graph;
    StartingPointPicker picker(build);
    pickByLinks(picker, graph);
    const auto startsLikeProject = [&build](const Node &node) {
        return node.isTarget() && !build.name.isEmpty() && node.name.startsWith(build.name, Qt::CaseInsensitive);
    };
    const bool isNameCommon = std::ranges::count_if(graph.nodes(), startsLikeProject) > mostStartingPoints;
    const auto likeness = [&](NodeId id) -> qsizetype {
        const Node &node = graph.node(id);
        if (!startsLikeProject(node))
            return 0;
        if (node.name.size() == build.name.size())
            return graph.size() + 1;
        return isNameCommon ? 0 : node.links.size();
    };
    picker.pick(likeness, [](NodeId, bool) { return tr("bears the project's name"); });
    for (qsizetype count = picker.points().size(); count < fewestStartingPoints; ++count) {
        const auto nearness = [&](NodeId id) {
            constexpr qsizetype farthest = 1000;
            const Node &node = graph.node(id);
            // A target that is named after its folder often only gathers the others in it.
            const qsizetype depth = node.folder.isEmpty() ? 0 : node.folder.count(u'/') + 1;
            return farthest - depth - (node.name == node.folder ? 1 : 0);
        };
        picker.pick(nearness, [&](NodeId id, bool) {
            const QString &folder = graph.node(id).folder;
            return folder.isEmpty() ? tr("one of the project's own targets") : tr("near the top, in %1").arg(folder);
        });
    }
    return picker.points();
}

} // namespace buildscope
