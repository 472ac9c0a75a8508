#include "core/assemble/binaries/AssembleBinaries.h"

#include "core/assemble/binaries/LibraryAbsences.h"
#include "core/knowledge/FileNames.h"
#include "core/readers/binaries/BinariesReader.h"

#include <QSet>

namespace buildscope {
namespace {

bool standsFor(const Node &node, const LibrarySearch &search, const BuildBinaries &binaries)
{
    if (search.isFound() && binaries.file(search.file).target == node.name)
        return true;
    if (node.isTarget() && node.kind != NodeKind::Shared && node.kind != NodeKind::Library)
        return false;
    // Imported targets are mostly named after their file: CUDA::cudart.
    return libraryStem(node.outputs.value(0, node.name)).section(u"::"_s, -1) == libraryStem(search.name);
}

/// Finds the nearest link to a library. It may be that of a static or interface library that the target links.
void addLink(LibrarySearch &search, NodeId target, const TargetGraph &graph, const BuildBinaries &binaries)
{
    QSet<NodeId> seen{target};
    for (QList<NodeId> waiting{target}; !waiting.isEmpty();) {
        const Node &user = graph.node(waiting.takeFirst());
        for (const Link &link : user.links) {
            if (link.kind == LinkKind::Order || seen.contains(link.to))
                continue;
            if (standsFor(graph.node(link.to), search, binaries)) {
                search.linkedBy = user.name;
                search.linkedNode = graph.node(link.to).name;
                search.linkedAt = graph.places().declaration(link.declaredAt);
                search.linkOrigin = link.origin;
                return;
            }
            seen.insert(link.to);
            waiting.append(link.to);
        }
    }
}

void addTargetLines(BuildBinaries &binaries, const TargetGraph &graph)
{
    for (BinaryFile &file : binaries.files) {
        if (const std::optional<NodeId> target = graph.find(file.target))
            file.declaredAt = graph.places().declaration(graph.node(*target).declaredAt);
    }
    for (LibrarySearch &search : binaries.searches) {
        if (const std::optional<NodeId> target = graph.find(binaries.file(search.neededBy).target))
            addLink(search, *target, graph, binaries);
    }
}

} // namespace

BuildBinaries assembleBinaries(const Build &build, Sources &sources)
{
    const QList<SourceText> texts = sources.ofKind(SourceKind::Binaries);
    if (texts.isEmpty())
        return {};
    Parsed<BuildBinaries> binaries = readBinariesText(texts.first());
    sources.report(binaries.issues);
    addTargetLines(binaries.value, build.graph);
    addLibraryAbsences(binaries.value);
    return binaries.value;
}

} // namespace buildscope
