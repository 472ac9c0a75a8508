#include "core/analysis/summary/StartingPoints.h"

#include "core/analysis/graph/Closure.h"
#include "core/analysis/graph/TargetRole.h"
#include "core/analysis/summary/BuildParts.h"
#include "core/knowledge/FileNames.h"
#include "core/model/Wording.h"
#include "core/model/flags/BuildFlags.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace buildscope {
namespace {

constexpr qsizetype mostStartingPoints = 6;
constexpr qsizetype fewestFiles = 5; ///< Below this, size is no reason to start at a library.

QString targetsText(qsizetype count)
{
    return counted(count, tr("%1 target"), tr("%1 targets"));
}

QString librariesText(qsizetype count)
{
    return counted(count, tr("%1 library"), tr("%1 libraries"));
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
    all.removeIf([&](NodeId id) { return build.graph.node(id).kind == NodeKind::Utility; });
    own.removeIf([&](NodeId id) {
        const Node &node = build.graph.node(id);
        return roleOf(node) != TargetRole::Product || isThirdPartyPath(node.folder)
               || node.name.startsWith(u"third_party") || node.name.contains(u"_internal");
    });
    QList<NodeId> candidates = own.isEmpty() ? all : own;
    const auto isProgram = [&](NodeId id) { return build.graph.node(id).kind == NodeKind::Executable; };
    if (!std::ranges::all_of(candidates, isProgram))
        candidates.removeIf(isProgram);
    std::ranges::sort(candidates);
    return candidates;
}

/// Without what add_dependencies() orders, and without files from outside.
Digraph linksBetweenTargets(const TargetGraph &graph)
{
    Digraph links(graph.size());
    for (NodeId id = 0; id < graph.size(); ++id) {
        for (const Link &link : graph.node(id).links) {
            const Node &library = graph.node(link.to);
            if (library.isTarget() && library.kind != NodeKind::Utility && link.kind != LinkKind::Order)
                links[id].append(link.to);
        }
    }
    return links;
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

    /// A target that scores nothing is not picked. The reason is given the score, and whether all others scored less.
    void pick(const std::function<qsizetype(NodeId)> &score,
              const std::function<QString(qsizetype, bool isTop)> &reason)
    {
        std::optional<NodeId> best;
        qsizetype bestScore = 0;
        QList<qsizetype> scores;
        for (const NodeId id : std::as_const(m_candidates)) {
            const qsizetype points = scores.emplace_back(score(id));
            if (points > bestScore && !m_picked.contains(id)) {
                best = id;
                bestScore = points;
            }
        }
        if (best && m_points.size() < mostStartingPoints) {
            const bool isTop =
                std::ranges::count_if(scores, [bestScore](qsizetype each) { return each >= bestScore; }) == 1;
            m_picked.append(*best);
            m_points.append({m_graph.node(*best).name, reason(bestScore, isTop && scores.size() > 1)});
        }
    }

    const QList<StartingPoint> &points() const { return m_points; }

private:
    const TargetGraph &m_graph;
    QList<NodeId> m_candidates;
    QList<NodeId> m_picked;
    QList<StartingPoint> m_points;
};

} // namespace

QList<StartingPoint> startingPointsOf(const Build &build)
{
    const Digraph links = linksBetweenTargets(build.graph);
    const Digraph users = reversed(links);
    const QList<int> pulledIn = reachCounts(condense(links));
    const QList<int> dependents = reachCounts(condense(users));
    const auto userCount = [&](NodeId id) { return users[id].size(); };
    const auto usersText = [](qsizetype count, bool isTop) {
        return (isTop ? tr("the most used: linked by %1") : tr("linked by %1")).arg(targetsText(count));
    };
    const auto fileCount = [&](NodeId id) {
        const TargetFlags *flags = build.flags ? build.flags->target(build.graph.node(id).name) : nullptr;
        return flags ? flags->unitCount() : 0;
    };
    const auto filesText = [](qsizetype count, bool isTop) {
        const QString files = counted(count, tr("%1 source file"), tr("%1 source files"));
        return isTop ? tr("the largest: %1").arg(files) : files;
    };

    StartingPointPicker picker(build);
    const qsizetype products = std::ranges::count_if(
        build.graph.nodes(), [](const Node &node) { return node.isTarget() && roleOf(node) == TargetRole::Product; });
    // In a closure, whatever lies on top links much. It stands for the project only if it links nearly all.
    const qsizetype fewestGathered = build.structure.closureOnly ? std::max<qsizetype>(2, products * 3 / 4) : 2;
    picker.pick(userCount, usersText);
    picker.pick([&](NodeId id) { return links[id].size() >= fewestGathered ? links[id].size() : 0; },
                [](qsizetype count, bool) { return tr("brings together %1").arg(librariesText(count)); });
    picker.pick(
        [&](NodeId id) { return dependents[id] > std::max<qsizetype>(users[id].size(), 2) ? dependents[id] : 0; },
        [](qsizetype count, bool) { return tr("a base library: %1 depend on it").arg(targetsText(count)); });
    for (qsizetype round = 0; round < mostStartingPoints; ++round)
        picker.pick([&](NodeId id) { return fileCount(id) >= fewestFiles ? fileCount(id) : 0; }, filesText);
    picker.pick([&](NodeId id) { return users[id].isEmpty() ? pulledIn[id] : 0; },
                [](qsizetype count, bool) { return tr("an end product: pulls in %1").arg(librariesText(count)); });
    for (qsizetype round = 0; round < mostStartingPoints; ++round)
        picker.pick([&](NodeId id) { return users[id].size() > 1 ? users[id].size() : 0; }, usersText);
    if (picker.points().isEmpty())
        picker.pick(fileCount, filesText);
    return picker.points();
}

} // namespace buildscope
