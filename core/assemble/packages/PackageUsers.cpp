#include "core/assemble/packages/PackageUsers.h"

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/CMakeValue.h"
#include "core/model/Digraph.h"
#include "core/model/ForeignPath.h"

namespace buildscope {
namespace {

/// Each trace walks the whole graph.
constexpr int mostTraced = 50;

/// The nodes from outside the build: an imported target by its namespace, a file by its name.
QMultiHash<QString, QString> outsideNodesByKey(const TargetGraph &graph)
{
    QMultiHash<QString, QString> nodes;
    for (const Node &node : graph.nodes()) {
        if (node.kind == NodeKind::Imported)
            nodes.insert(canonicalKey(node.name.section(u"::"_s, 0, 0)), node.name);
        else if (node.kind == NodeKind::File)
            nodes.insert(canonicalKey(node.label().section(u'.', 0, 0)), node.name);
    }
    return nodes;
}

QStringList nodesOf(const Package &package, const Build &build, const QMultiHash<QString, QString> &outside)
{
    QStringList nodes = package.nodes;
    if (!package.fallback.isEmpty()) {
        nodes += outside.values(canonicalKey(package.fallback.section(u'.', 0, 0)));
    } else if (!package.impact || (package.impact == Impact::Blocking && package.state != Presence::Found)) {
        nodes += outside.values(canonicalKey(package.name));
        for (const QString &variable : package.variables) {
            if (const QString value = build.variables.value(variable); isAbsolutePath(value))
                nodes += splitList(value);
        }
    }
    nodes.removeIf([&build](const QString &name) { return !build.graph.find(name); });
    nodes.sort();
    nodes.removeDuplicates();
    return nodes;
}

QList<NodeId> idsOf(const QStringList &names, const TargetGraph &graph)
{
    QList<NodeId> ids;
    for (const QString &name : names) {
        if (const std::optional<NodeId> id = graph.find(name))
            ids.append(*id);
    }
    return ids;
}

QStringList targetNames(const QList<NodeId> &ids, const TargetGraph &graph)
{
    QStringList names;
    for (const NodeId id : ids) {
        if (graph.node(id).isTarget())
            names.append(graph.node(id).name);
    }
    return names;
}

} // namespace

void addPackageUsers(Build &build)
{
    const TargetGraph &graph = build.graph;
    const QMultiHash<QString, QString> outside = outsideNodesByKey(graph);
    const Digraph users = build.packages.isEmpty() ? Digraph() : graph.users();
    int traced = 0;
    for (Package &package : build.packages) {
        package.nodes = nodesOf(package, build, outside);
        for (const NodeId node : idsOf(package.nodes, graph))
            package.neededBy += targetNames(users.at(node), graph);
        package.neededBy.removeDuplicates();
        if (package.impact && !package.neededBy.isEmpty() && ++traced <= mostTraced)
            package.neededThrough = targetNames(reachedFrom(users, idsOf(package.neededBy, graph)), graph);
    }
}

} // namespace buildscope
