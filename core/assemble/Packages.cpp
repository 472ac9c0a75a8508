#include "core/assemble/Packages.h"

#include "core/assemble/packages/Blockers.h"
#include "core/assemble/packages/CacheSearches.h"
#include "core/assemble/packages/LogSearches.h"
#include "core/assemble/packages/PackageImpact.h"
#include "core/assemble/packages/PackageUsers.h"
#include "core/model/ForeignPath.h"
#include "core/readers/PackageManifestReader.h"

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

void addModulesRead(PackageSearches &searches, const BuildStructure &structure)
{
    for (const NamedPart &module : structure.findModules) {
        if (!module.name.startsWith(u"Package"))
            searches.ensure(module.name, PackageKind::Package).cite(module.origin);
    }
    for (const NamedPart &config : structure.configPackages) {
        PackageSearch &search = searches.ensure(config.name, PackageKind::Package);
        search.settle(Presence::Found, Authority::OneAttempt, config.origin);
        if (search.package.location.isEmpty())
            search.package.location = config.folder;
    }
}

/// The toolchain reads more signs of the compute stack than its find results, and the two must not disagree.
void addTools(PackageSearches &searches, const QList<Tool> &toolchain)
{
    for (const Tool &tool : toolchain) {
        const KnownPackage *known = knownPackage(tool.id);
        if (!known || known->tool != tool.id)
            continue;
        const bool isFound = tool.state == Presence::Found;
        const bool isWorthListing =
            (isFound || tool.state == Presence::Missing) && !tool.isCompiler() && tool.id != u"blas";
        if (!isWorthListing && !searches.find(tool.id))
            continue;
        PackageSearch &search = searches.ensure(tool.id, PackageKind::Package);
        if (isFound || tool.state == Presence::Missing)
            search.settle(tool.state, Authority::Toolchain, tool.evidence.value(0));
        if (!isFound || !search.isFound())
            continue;
        // FindMPI reports the version of the standard, not that of what was found.
        if (!tool.version.isEmpty() || tool.id == u"mpi")
            search.package.version = tool.version;
        if (!tool.path.isEmpty())
            search.package.location = tool.path;
    }
}

void addDeclared(PackageSearches &searches, const SourceText &text, const QList<DeclaredPackage> &declared)
{
    for (const DeclaredPackage &dependency : declared) {
        if (dependency.name.startsWith(u"vcpkg-"))
            continue;
        // vcpkg has a port for each of Boost's libraries.
        const QString name = dependency.name.startsWith(u"boost-") ? u"Boost"_s : dependency.name;
        PackageSearch &search = searches.ensure(name, PackageKind::Package);
        search.package.declaredIn = baseName(text.name());
        if (search.package.requestedVersion.isEmpty())
            search.package.requestedVersion = dependency.version;
        search.cite(dependency.origin);
    }
}

void addManifests(PackageSearches &searches, Sources &sources)
{
    for (const SourceKind kind : {SourceKind::Vcpkg, SourceKind::Conanfile}) {
        for (const SourceText &text : sources.ofKind(kind)) {
            const auto manifest = kind == SourceKind::Vcpkg ? readVcpkgManifest(text) : readConanfile(text);
            addDeclared(searches, text, manifest.value);
            sources.report(manifest.issues);
        }
    }
}

bool comesFirst(const Package &a, const Package &b)
{
    if (a.impact != b.impact)
        return std::tuple(!a.impact, a.impact) < std::tuple(!b.impact, b.impact);
    return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
}

} // namespace

void addPackages(Build &build, Sources &sources)
{
    PackageSearches searches(build.name);
    addLogSearches(searches, build);
    addModulesRead(searches, build.structure);
    addCacheSearches(searches, build.variables);
    addTools(searches, build.toolchain);
    addManifests(searches, sources);
    addBlockers(searches, build);
    judgeImpacts(searches, build);

    for (PackageSearch &search : searches) {
        Package &package = build.packages.emplace_back(std::move(search.package));
        package.variables.removeDuplicates();
        package.notFound.removeDuplicates();
    }
    std::ranges::sort(build.packages, comesFirst);
    addPackageUsers(build);
}

} // namespace buildscope
