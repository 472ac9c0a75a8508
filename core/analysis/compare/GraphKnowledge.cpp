#include "core/analysis/compare/GraphKnowledge.h"

namespace buildscope {
namespace {

bool isGenerated(GraphSource source)
{
    return source == GraphSource::Makefiles || source == GraphSource::Ninja;
}

} // namespace

bool wouldListTarget(const Build &silent, const Build &listing, const Node &target)
{
    const GraphSource source = silent.structure.graphSource;
    if (source == GraphSource::None)
        return false;
    if (source == listing.structure.graphSource)
        return true;
    // A cache lists some libraries only, and the other files disagree about targets that compile nothing.
    return source != GraphSource::Cache && target.kind != NodeKind::Interface && target.kind != NodeKind::Utility;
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
