#include "core/assemble/AssembleBuild.h"

#include "core/assemble/Identity.h"
#include "core/assemble/Lookups.h"
#include "core/assemble/Packages.h"
#include "core/assemble/Probes.h"
#include "core/assemble/Runs.h"
#include "core/assemble/Targets.h"
#include "core/assemble/Toolchain.h"
#include "core/model/Wording.h"
#include "core/readers/CacheReader.h"

namespace buildscope {
namespace {

void addVariables(Build &build, Sources &sources)
{
    const QList<SourceText> caches = sources.ofKind(SourceKind::Cache);
    if (caches.isEmpty())
        return;
    Parsed<Variables> cache = readCache(caches.first());
    build.hasCache = true;
    build.variables = std::move(cache.value);
    sources.report(cache.issues);
}

} // namespace

Build identifyBuild(Sources &sources, const BuildChoice &choice)
{
    Build build;
    build.signatures = choice.signatures;
    addVariables(build, sources);
    addRuns(build, sources, choice.run);
    addIdentity(build);
    return build;
}

void assembleBuild(Build &build, Sources &sources, const BuildChoice &choice)
{
    addProbes(build, sources);
    addPackageLookups(build, sources);
    addTargets(build, sources, choice.configuration);
    sources.progress().step(tr("Working out the toolchain and the packages"));
    addToolchain(build, sources);
    addPackages(build, sources);
}

} // namespace buildscope
