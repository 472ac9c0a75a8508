#include "core/assemble/targets/RefinedGraphviz.h"

#include "core/assemble/targets/ClosureGraph.h"
#include "core/assemble/targets/LinkWriter.h"
#include "core/assemble/targets/PassedOnLinks.h"

#include <algorithm>

namespace buildscope {
namespace {

/// Corrects the links of one node by those that the generator has for it, which are given by id in `graph`.
void reconcileLinks(TargetGraph &graph, NodeId id, const QHash<NodeId, Link> &generated, bool isMultiConfig)
{
    QList<Link> &links = graph.node(id).links;
    for (Link &link : links) {
        const auto same = generated.constFind(link.to);
        if (same == generated.cend())
            continue;
        if (same->kind == LinkKind::Order && link.visibility == Visibility::Public)
            link = {.to = link.to, .kind = LinkKind::Order, .origin = link.origin};
        link.declaredAt = same->declaredAt;
    }
    if (!isMultiConfig)
        return;
    // CMake draws all configurations in one graph. Only a link command shows for certain what this one lacks.
    if (!hasLinkCommand(graph.node(id).kind))
        return;
    links.removeIf([&](const Link &link) {
        const NodeKind linked = graph.nodes().at(link.to).kind;
        return linked != NodeKind::Interface && linked != NodeKind::Imported && link.visibility != Visibility::Interface
               && !generated.contains(link.to);
    });
}

/// A drawn target that is not built is imported, or before CMake 3.17, which drew those as boxes, an interface library.
void markUnbuiltTargets(TargetGraph &graph, const TargetGraph &generated)
{
    for (NodeId id = 0; id < graph.size(); ++id) {
        Node &node = graph.node(id);
        if (node.isTarget() && node.kind != NodeKind::Interface && !generated.find(node.name))
            node.kind = node.kind == NodeKind::Library ? NodeKind::Interface : NodeKind::Imported;
    }
}

void copyDetails(Node &node, const Node &target)
{
    node.kind = node.isTarget() && node.kind != NodeKind::Library ? node.kind : target.kind;
    node.folder = target.folder;
    node.project = target.project;
    node.evidence += target.evidence;
    node.declaredAt = target.declaredAt;
    node.outputs = target.outputs;
}

/// What CMake never draws, such as build order and $<TARGET_OBJECTS>, or was told to leave out.
void addUndrawnLinks(TargetGraph &graph, qsizetype drawnCount, const TargetGraph &generated)
{
    LinkWriter writer(graph);
    for (const Node &target : generated.nodes()) {
        if (!target.isTarget() || !target.linksRecorded)
            continue;
        const NodeId id = graph.ensure(target.name);
        writer.begin(id);
        for (Link link : target.links) {
            const Node &linked = generated.node(link.to);
            if (!linked.isTarget()) {
                if (id >= drawnCount)
                    writer.addItem(linked.name, link);
                continue;
            }
            link.to = graph.ensure(linked.name);
            if (link.kind == LinkKind::Order || linked.kind == NodeKind::Object || std::max(id, link.to) >= drawnCount)
                writer.add(link);
        }
    }
    dropPassedOnLinks(graph);
}

/// Objects that no drawn link leads to are among the target's own sources.
void markObjectsAsDirect(TargetGraph &graph)
{
    for (NodeId id = 0; id < graph.size(); ++id) {
        for (Link &link : graph.node(id).links) {
            if (link.kind == LinkKind::Closure && graph.nodes().at(link.to).kind == NodeKind::Object)
                link.kind = LinkKind::Direct;
        }
    }
}

} // namespace

TargetGraph refinedByGenerator(const TargetGraph &graphviz, const TreeRecord &generated)
{
    TargetGraph graph = graphviz;
    graph.places() = generated.graph.places();
    if (generated.isWhole)
        markUnbuiltTargets(graph, generated.graph);
    QList<std::optional<NodeId>> idsInGraph;
    for (const Node &node : generated.graph.nodes())
        idsInGraph.append(node.isTarget() ? graph.ensure(node.name) : graph.find(node.name));

    for (const Node &target : generated.graph.nodes()) {
        if (!target.isTarget())
            continue;
        const NodeId id = graph.ensure(target.name);
        copyDetails(graph.node(id), target);
        if (!target.linksRecorded)
            continue;
        QHash<NodeId, Link> links;
        for (const Link &link : target.links)
            links.insert(idsInGraph.at(link.to).value_or(-1), link);
        reconcileLinks(graph, id, links, generated.facts.configurations.size() > 1);
    }
    addUndrawnLinks(graph, graphviz.size(), generated.graph);
    markObjectsAsDirect(graph);
    return graph;
}

} // namespace buildscope
