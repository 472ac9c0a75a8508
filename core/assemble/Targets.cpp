#include "core/assemble/Targets.h"

#include "core/assemble/targets/CacheLinks.h"

namespace buildscope {

void addTargets(Build &build, Sources &, const QString &)
{
    addCacheLinks(build.graph, libDependsIn(build.variables), build.variables);
    if (!build.graph.isEmpty())
        build.structure.graphSource = GraphSource::Cache;
}

} // namespace buildscope
