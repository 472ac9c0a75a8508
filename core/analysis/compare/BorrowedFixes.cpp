#include "core/analysis/compare/BorrowedFixes.h"

#include "core/model/Wording.h"
#include "core/remedy/Providing.h"

#include <algorithm>

namespace buildscope {
namespace {

/// A package that was found is at fault only in an error, such as that of a version that is too old.
bool hasBetterCopy(const Snapshot &failed, const Snapshot &other, const Finding &finding, const QString &name)
{
    const Package *own = failed.build.package(name);
    const Package *others = other.build.package(name);
    if (!own || !others || std::ranges::count(other.findings, finding.key, &Finding::key) > 0)
        return false;
    return own->state != Presence::Found || (finding.severity == Severity::Error && own->location != others->location);
}

std::optional<BorrowedFix> borrowedFix(const Comparison &comparison, qsizetype build, const Finding &finding,
                                       const QString &package)
{
    const Snapshot &failed = *comparison.builds.at(build);
    for (qsizetype lender = 0; lender < comparison.builds.size(); ++lender) {
        const Snapshot &other = *comparison.builds.at(lender);
        if (!hasBetterCopy(failed, other, finding, package))
            continue;
        if (const std::optional<Remedy> remedy = remedyFromWorkingBuild(package, failed.build, other.build)) {
            const QString label =
                tr("Fix for %1, from %2:").arg(comparison.labels.at(build), comparison.labels.at(lender));
            return BorrowedFix{build, lender, label, *remedy};
        }
    }
    return std::nullopt;
}

} // namespace

QList<BorrowedFix> borrowedFixes(const Comparison &comparison)
{
    constexpr qsizetype mostForOneBuild = 3;
    QList<BorrowedFix> fixes;
    for (qsizetype build = 0; build < comparison.builds.size(); ++build) {
        QStringList done;
        for (const Finding &finding : comparison.builds.at(build)->findings) {
            for (const QString &package : finding.severity == Severity::Note ? QStringList() : finding.packages) {
                const bool isWanted = done.size() < mostForOneBuild && !done.contains(package);
                if (const auto fix = isWanted ? borrowedFix(comparison, build, finding, package) : std::nullopt) {
                    fixes.append(*fix);
                    done.append(package);
                }
            }
        }
    }
    return fixes;
}

} // namespace buildscope
