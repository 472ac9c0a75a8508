#include "core/assemble/Disk.h"

#include "core/knowledge/PathSigns.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

using toolchain::vendorInPath;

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
