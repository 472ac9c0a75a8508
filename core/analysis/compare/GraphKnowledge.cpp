#include "core/analysis/compare/GraphKnowledge.h"

#include <algorithm>

namespace buildscope {
namespace {

bool isGenerated(GraphSource source)
{
    return source >= GraphSource::Makefiles && source <= GraphSource::Xcode;
}

} // namespace

bool listsEveryTarget(const Snapshot &snapshot)
{
    if (snapshot.build.structure.graphSource != GraphSource::Cache)
        return snapshot.build.structure.graphSource != GraphSource::None;
    return std::ranges::any_of(snapshot.sources, [](const Source &source) {
        return source.kind == SourceKind::MakefileManifest || source.kind == SourceKind::TargetDirectories;
    });
}

bool wouldListTarget(const Build &silent, bool listsEvery, const Build &listing, const Node &target)
{
    const GraphSource source = silent.structure.graphSource;
    const bool isLikeSource = source == listing.structure.graphSource;
    // A name that a cache only links may well be a target of which it records nothing.
    if (!listsEvery)
        return isLikeSource && target.linksRecorded && !silent.graph.find(target.name);
    // The files disagree about targets that compile nothing, and one of unknown type may be such.
    const bool mayCompileNothing = target.kind == NodeKind::Interface || target.kind == NodeKind::Utility
                                   || (target.kind == NodeKind::Library && source == GraphSource::Graphviz);
    return isLikeSource || !mayCompileNothing;
}

bool haveLikeLinks(const Build &one, const Build &other)
{
    const BuildStructure &a = one.structure;
    const BuildStructure &b = other.structure;
    if (isGenerated(a.graphSource) && isGenerated(b.graphSource))
        return true;
    return a.graphSource == b.graphSource && a.closureOnly == b.closureOnly;
}

bool isComparedLink(const Link &link, const Build &one, const Build &other)
{
    return link.kind != LinkKind::Order || one.structure.graphSource == other.structure.graphSource;
}

} // namespace buildscope
