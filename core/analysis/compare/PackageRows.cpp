#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

using PackageLine = Alignment<Package>::Line;

/// Only a first configure that ran to its end prints all that it finds.
bool logsEverySearch(const Build &build)
{
    const Run *run = build.lastRun();
    const auto isIdentified = [](const LoggedCompiler &compiler) { return !compiler.id.isEmpty(); };
    return run && (run->outcome == Outcome::Succeeded || run->reset)
           && std::ranges::any_of(run->compilers, isIdentified);
}

bool wouldMention(const ComparedBuilds &builds, qsizetype silent, const PackageLine &line)
{
    if (builds.hasStopped(silent))
        return false;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const auto isCovered = [&](Origin origin) {
            if (origin.isValid() && builds.snapshot(i).sources.at(origin.file).kind == SourceKind::Log)
                return logsEverySearch(builds.build(silent));
            return builds.couldState(silent, i, origin);
        };
        if (line.ofBuild.at(i) && std::ranges::any_of(line.ofBuild.at(i)->evidence, isCovered))
            return true;
    }
    return false;
}

/// Which library a package turned out to be: "openblas" or "blas" for BLAS.
QString libraryBehind(const Build &build, const Package &package)
{
    const KnownPackage *known = knownPackage(package.name);
    const Tool *tool = known ? build.tool(known->tool) : nullptr;
    if (tool && !tool->vendor.isEmpty() && known->tool != u"cuda" && known->tool != u"rocm")
        return tool->vendor;
    if (const QString module = pkgConfigModule(build, package.name); !module.isEmpty())
        return module;
    return isLibraryFile(package.location) ? canonicalKey(libraryStem(package.location)) : QString();
}

QList<ComparedRow> rowsOfPackage(const ComparedBuilds &builds, const PackageLine &line)
{
    const QString &name = line.any().name;
    // Folded under the tool of the same name, it has to be told from it.
    const KnownPackage *known = knownPackage(name);
    ComparedRow row{.kind = ComparedRow::Kind::Package,
                    .section = CompareSection::Packages,
                    .name = name,
                    .title = known && !known->tool.isEmpty() ? tr("%1 package").arg(name) : name,
                    .isMinor = line.any().kind == PackageKind::Program,
                    .subject = {Subject::Kind::Package, name}};
    row.cells.resize(builds.size());
    QList<MakeAndVersion> versions(builds.size());
    QStringList paths(builds.size());
    QStringList libraries(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        ComparedCell &cell = row.cells[i];
        if (const Package *package = line.ofBuild.at(i)) {
            cell = {.state = cellState(package->state), .origin = package->evidence.value(0)};
            if (cell.isPresent())
                cell.value = package->version.isEmpty() ? tr("found") : package->version;
            versions[i].version = package->version;
            libraries[i] = libraryBehind(builds.build(i), *package);
            // A log and a cache name different files of one installation.
            if (builds.build(i).hasCache == builds.build(0).hasCache && isAbsolutePath(package->location))
                paths[i] = package->location;
        } else if (wouldMention(builds, i, line)) {
            cell.state = ComparedCell::State::Absent;
        }
    }
    judgeVersions(row, versions);
    keepOrderWithinLibrary(row, libraries);

    // Libraries come before programs, and a new place counts for less than anything that came or went.
    const int byChange = rankOfChange(row);
    const int byKind = row.isMinor ? 4 : 0;
    ComparedRow path = pathRow(builds, row, paths);
    row.rank = byKind + (byChange == 2 ? 3 : byChange);
    path.rank = byKind + 2;
    return {row, path};
}

} // namespace

QList<ComparedRow> packageRows(const ComparedBuilds &builds)
{
    Alignment<Package> packages(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Package &package : builds.build(i).packages)
            packages.add(i, packageKey(package.name), package);
    }
    QList<ComparedRow> rows;
    for (const PackageLine &line : packages.lines())
        rows += rowsOfPackage(builds, line);
    rows.removeIf([](const ComparedRow &row) { return !isInUse(row); });
    return rows;
}

} // namespace buildscope
