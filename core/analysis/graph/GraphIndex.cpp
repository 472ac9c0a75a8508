#include "core/analysis/graph/GraphIndex.h"

#include "core/analysis/graph/Closure.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

void markTrouble(GraphIndex &index)
{
    const auto raise = [&](NodeId id, NodeTrouble trouble) {
        index.facts[id].trouble = std::max(index.facts[id].trouble, trouble);
    };
    const auto raiseNamed = [&](const QStringList &names, NodeTrouble trouble) {
        for (const QString &name : names) {
            if (const auto id = index.graph().find(name))
                raise(*id, trouble);
        }
    };

    for (const Finding &finding : index.snapshot->findings) {
        if (finding.severity != Severity::Note)
            raiseNamed(finding.nodes, finding.severity == Severity::Error ? NodeTrouble::Broken : NodeTrouble::Warned);
    }
    for (const Package &package : index.snapshot->build.packages) {
        if (package.impact == Impact::Blocking) {
            raiseNamed(package.neededBy + package.neededThrough, NodeTrouble::Broken);
            raiseNamed(package.state == Presence::Found ? QStringList() : package.nodes, NodeTrouble::Missing);
        }
    }
    QList<NodeId> missing;
    for (NodeId id = 0; id < index.graph().size(); ++id) {
        if (index.facts[id].cycle >= 0)
            raise(id, NodeTrouble::InCycle);
        if (!index.node(id).isTarget() && isNotFound(index.node(id).name))
            raise(missing.emplace_back(id), NodeTrouble::Missing);
    }
    for (const NodeId user : reachedFrom(index.users, missing))
        raise(user, NodeTrouble::Broken);
}

void addBuildTimes(GraphIndex &index, const BuildTime &time)
{
    for (const TimeGroup &target : summarizeTime(time).targets) {
        if (const auto id = index.graph().find(target.name)) {
            index.facts[*id].buildTime = target.duration;
            index.hasTimes = true;
        }
    }
}

} // namespace

QString troubleWord(NodeTrouble trouble)
{
    switch (trouble) {
    case NodeTrouble::InCycle:
        return tr("in a cycle");
    case NodeTrouble::Warned:
        return tr("warning");
    case NodeTrouble::Broken:
        return tr("broken");
    case NodeTrouble::Missing:
        return tr("missing");
    case NodeTrouble::None:
        break;
    }
    return {};
}

GraphIndex::GraphIndex(SnapshotPtr source)
    : snapshot(std::move(source))
    , links(linkDigraph(graph()))
    , users(reversed(links))
{
    const Condensation condensation = condense(links);
    const QList<int> layers = layersOf(condensation);
    const QList<int> totalLinks = reachCounts(condensation);
    const QList<int> totalUsers = reachCounts(condense(users));
    for (NodeId id = 0; id < graph().size(); ++id) {
        facts.append({.layer = layers[id],
                      .totalLinks = totalLinks[id],
                      .totalUsers = totalUsers[id],
                      .role = roleOf(node(id)),
                      .isSystemLibrary = isSystemLibrary(node(id))});
        linkCount += node(id).links.size();
    }
    cycles = cyclesOf(condensation);
    for (int cycle = 0; cycle < cycles.size(); ++cycle) {
        for (const NodeId member : cycles.at(cycle))
            facts[member].cycle = cycle;
    }
    markTrouble(*this);
    if (snapshot->build.time)
        addBuildTimes(*this, *snapshot->build.time);
}

QStringList GraphIndex::labelsOf(const QList<NodeId> &nodes) const
{
    QStringList labels;
    for (const NodeId id : nodes)
        labels.append(node(id).label());
    return labels;
}

const Link *GraphIndex::link(NodeId from, NodeId to) const
{
    const qsizetype position = links[from].indexOf(to);
    return position < 0 ? nullptr : &node(from).links[position];
}

} // namespace buildscope
