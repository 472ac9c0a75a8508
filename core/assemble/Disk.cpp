#include "core/assemble/Disk.h"

#include "core/assemble/toolchain/PathSigns.h"
#include "core/inspect/InstalledVersions.h"
#include "core/inspect/UsualPlaces.h"
#include "core/knowledge/FindVariable.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <QFileInfo>

#include <algorithm>

namespace buildscope {
namespace {

using toolchain::vendorInPath;

/// Other PATH entries are places to search or to install to, and need not exist.
bool holdsSearchResult(const Variable &variable)
{
    if (variable.name == u"CMAKE_MAKE_PROGRAM" || variable.type == VariableType::FilePath)
        return !isHint(variable.name);
    const bool isHeaderFolder = variable.name.contains(u"_INCLUDE") && !variable.name.contains(u"INSTALL");
    return variable.type == VariableType::Path
           && (isHeaderFolder || variable.help.startsWith(u"The directory containing a CMake configuration file"));
}

QStringList namedPaths(const Build &build)
{
    QStringList paths;
    for (const Tool &tool : build.toolchain) {
        paths += {tool.path, tool.host.path};
        for (const ToolPart &part : tool.parts)
            paths.append(part.path);
    }
    for (const Variable &variable : build.variables) {
        if (holdsSearchResult(variable) && !variable.value.contains(u';') && !variable.value.contains(u"NOTFOUND"))
            paths.append(variable.value);
    }
    paths.removeIf([](const QString &path) { return !isAbsolutePath(path); });
    paths.removeDuplicates();
    return paths;
}

void addLinkOrLoss(Tool &tool, const DiskFacts &facts)
{
    const auto real = facts.realPaths.constFind(tool.path);
    if (real == facts.realPaths.cend() || *real == tool.path)
        return;
    const Evidence evidence = tool.evidence.mid(0, 1);
    if (real->isEmpty())
        tool.details.prepend({tr("On disk"), tr("no longer there"), Presence::Missing, evidence});
    else if (tool.id == u"blas" || !baseName(*real).startsWith(baseName(tool.path) + u'.')) // Not just its soname.
        tool.details.append({tr("Leads to"), *real, Presence::Found, evidence, true});

    const bool hasLauncher = std::ranges::count(tool.details, tr("Launcher"), &ToolDetail::label) > 0;
    if (!hasLauncher && toolchain::isLauncher(*real))
        tool.details.append({tr("Launcher"), baseName(*real), Presence::Found, evidence, true});
}

/// Distributions hide the implementation behind links: mpicc, libblas.so.
void addVendors(Tool &tool, const DiskFacts &facts)
{
    if (!isOneOf(tool.id, {u"mpi", u"blas"}))
        return;
    for (ToolPart &part : tool.parts) {
        if (part.vendor.isEmpty())
            part.vendor = vendorInPath(tool.id, facts.realPaths.value(part.path)).vendor;
    }
    const QString real = facts.realPaths.value(tool.path);
    // Only the end of the path, since a BLAS vendor's short name could occur anywhere above it.
    const QString vendor = vendorInPath(tool.id, u'/' + real.section(u'/', -2)).vendor;
    if (tool.vendor.isEmpty() && !vendor.isEmpty()) {
        tool.vendor = vendor;
        tool.certainty = Certainty::Inferred;
    }
}

/// The disk beats a guess. It does not beat what CMake reported, since the installation may have changed since.
void addVersion(Tool &tool, const QString &installed)
{
    if (installed.isEmpty())
        return;
    const QString vendor = installed.section(u' ', 0, -2);
    const QString version = installed.section(u' ', -1);
    const QVersionNumber known = versionOf(tool.version);
    const bool agrees = known.isPrefixOf(versionOf(version)) || versionOf(version).isPrefixOf(known);
    if (tool.version.isEmpty() || tool.certainty == Certainty::Inferred) {
        tool.version = version;
        tool.certainty = Certainty::Stated;
        if (installed.contains(u' '))
            tool.vendor = vendor;
        tool.details.append({tr("Version"), tr("read from the disk")});
    } else if (!agrees) {
        tool.details.append({tr("On disk"), tr("now version %1").arg(version), Presence::Missing});
    }
}

} // namespace

DiskFacts inspectDisk(const Build &build)
{
    DiskFacts facts;
    facts.checked = true;
    const QString buildFolder = normalPath(build.buildFolder);
    const QString sourceFolder = normalPath(build.sourceFolder);
    for (const QString &path : namedPaths(build)) {
        const QString real = QFileInfo(path).canonicalFilePath();
        // What the build is to make itself is not there yet.
        const QString normal = normalPath(path);
        if (!real.isEmpty() || (!isUnder(normal, buildFolder) && !isUnder(normal, sourceFolder)))
            facts.realPaths.insert(path, real);
    }
    for (const Tool &tool : build.toolchain) {
        if (const QString version = installedVersion(tool); tool.state == Presence::Found && !version.isEmpty())
            facts.versions.insert(tool.id, version);
    }
    const UsualPlaces places(build);
    for (const Package &package : build.packages) {
        // With a location or a version, CMake did come upon it, and something else is wrong.
        if (package.state != Presence::Missing || !package.location.isEmpty() || !package.version.isEmpty())
            continue;
        if (const QString place = places.find(package); !place.isEmpty())
            facts.installedAt.insert(package.name, place);
    }
    return facts;
}

void addDiskFacts(Build &build, const DiskFacts &facts)
{
    build.disk = facts;
    for (Tool &tool : build.toolchain) {
        if (tool.state != Presence::Found)
            continue;
        addLinkOrLoss(tool, facts);
        addVendors(tool, facts);
        addVersion(tool, facts.versions.value(tool.id));
    }
}

} // namespace buildscope
