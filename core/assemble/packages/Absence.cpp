#include "core/assemble/packages/Absence.h"

#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <array>

namespace buildscope {
namespace {

using Action = LogRemark::Action;
using Verdict = ImpactVerdict;
using Wish = PackageOption::Wish;
using Ground = std::optional<Verdict> (*)(const Absence &);

Verdict harmless(const QString &reason, Origin origin = {})
{
    return {Impact::Harmless, reason, origin};
}

/// Build files are only written once every required package has been found.
bool wasGenerated(const Build &build)
{
    if (const Run *run = build.lastRun())
        return run->outcome == Outcome::Succeeded || (run->ending.isValid() && !run->failedSteps.isEmpty());
    const GraphSource source = build.structure.graphSource;
    return !build.structure.inputs.isEmpty() || (source != GraphSource::None && source != GraphSource::Cache);
}

/// A bundled copy of the package itself is no fallback, but a bundled rival of it is.
bool fallsBack(const Absence &absence)
{
    if (!absence.remarks(Action::Bundles))
        return absence.remarks(Action::FallsBack);
    const QString &replacement = absence.remark->replacement;
    const bool hasRivals = !absence.family().isEmpty() || (absence.option && absence.option->wish == Wish::Selected);
    return hasRivals && !replacement.isEmpty()
           && !containsAny(replacement, {absence.search.package.name, u"copy", u"version", u"source", u"submodule"},
                           Qt::CaseInsensitive);
}

std::optional<Verdict> resultNotRecorded(const Absence &absence)
{
    const Build &build = absence.build;
    if (absence.search.package.state != Presence::Unknown)
        return std::nullopt;
    if (absence.search.authority == Authority::EarlierRun) {
        if (build.outcome == Outcome::Succeeded)
            return harmless(tr("An earlier run missed it, but the last one succeeded and no longer reports it."));
        return Verdict{.reason =
                           tr("An earlier run missed it and the last one does not say; a complete run would tell.")};
    }
    if (const QString &manifest = absence.search.package.declaredIn; !manifest.isEmpty()) {
        if (wasGenerated(build))
            return harmless(tr("%1 declares it, and the configure finished without recording a search.").arg(manifest));
        return Verdict{.reason = tr("%1 declares it; a configure log would tell whether it was found.").arg(manifest)};
    }
    if (build.hasCache && wasGenerated(build))
        return harmless(tr("Its find module left no result, and the configure finished."));
    return Verdict{.reason = tr("Its find module was read; the cache or the log would tell the result.")};
}

std::optional<Verdict> optionalTool(const Absence &absence)
{
    const KnownPackage *known = absence.search.known;
    if (!known || known->role != KnownPackage::Role::Optional)
        return std::nullopt;
    if (absence.standIn)
        return harmless(tr("%1 was found instead.").arg(absence.standInName()));
    // Only a compiler cache can be asked for by name and still leave the result the same.
    const bool isFeatureLost = absence.isAskedFor() && absence.option->isExplicit && known->family.isEmpty()
                               && absence.search.package.state == Presence::Missing;
    if (isFeatureLost)
        return std::nullopt;
    if (absence.isAskedFor())
        return harmless(tr("%1 asks for it, but it is only for %2.").arg(absence.option->text(), known->purpose));
    return harmless(tr("It is optional, and only for %1.").arg(known->purpose));
}

std::optional<Verdict> obtainedOtherwise(const Absence &absence)
{
    if (absence.option && absence.option->wish == Wish::Bundled) {
        return harmless(tr("The project uses its own copy (%1).").arg(absence.option->text()),
                        absence.option->variable.origin);
    }
    const bool wantsSystemCopy =
        absence.isAskedFor() && absence.option->isExplicit && absence.option->variable.name.contains(u"SYSTEM");
    const OwnCopy *copy = absence.copy;
    const bool canBeBundled = !absence.isGpuStack() || absence.search.toolId() == u"nccl";
    if (canBeBundled && !fallsBack(absence) && ((copy && copy->isBundled) || absence.remarks(Action::Bundles))) {
        const Origin origin = copy ? copy->origin : absence.remark->origin;
        if (!wantsSystemCopy)
            return harmless(tr("The project brings its own copy."), origin);
        return Verdict{
            Impact::Degrading,
            tr("%1 asks for the installed one, but the project's own copy is used.").arg(absence.option->text()),
            origin, tr("the bundled copy")};
    }
    if (copy && !copy->isBundled)
        return harmless(tr("Another search found it: the build links %1.").arg(copy->name), copy->origin);

    const Tool *blas = absence.build.tool(u"blas");
    const bool isBlasInUse = blas && blas->state == Presence::Found && canonicalKey(blas->vendor) == absence.search.key;
    if (isBlasInUse)
        return harmless(tr("Another search found it: it is the build's BLAS."), blas->evidence.value(0));
    const bool isGeneralName = absence.family() == absence.search.package.name;
    const bool isOtherSpelling = absence.standIn && absence.standIn->known == absence.search.known;
    if (absence.standIn && (isGeneralName || (isOtherSpelling && !absence.remark)))
        return harmless(tr("%1 was found instead.").arg(absence.standInName()));
    return std::nullopt;
}

std::optional<Verdict> switchedOff(const Absence &absence)
{
    const PackageOption *option = absence.option;
    // A summary that says OFF after a warning about it tells the result, not the wish.
    const bool wasTurnedOff = absence.remark && (absence.remark->isWarning || absence.remark->saysRequested);
    if (option && option->wish == Wish::Unwanted && (option->isExplicit || !wasTurnedOff)) {
        return Verdict{.impact = Impact::Harmless,
                       .reason = tr("Its feature is off (%1).").arg(option->text()),
                       .origin = option->variable.origin,
                       .isOff = true};
    }
    const Tool *cuda = absence.build.tool(u"cuda");
    const bool lacksCuda = cuda && (cuda->state == Presence::Off || cuda->state == Presence::Missing);
    if (absence.isGpuLibrary() && lacksCuda && !(absence.isAskedFor() && option->isExplicit))
        return Verdict{
            .impact = Impact::Harmless, .reason = tr("It needs CUDA, which the build does not have."), .isOff = true};
    return std::nullopt;
}

/// What stands in for a BLAS: by its file where the vendor is not known.
QString fallbackOf(const Absence &absence)
{
    if (fallsBack(absence) && !absence.remark->replacement.isEmpty())
        return absence.remark->replacement;
    if (absence.family() != u"BLAS")
        return {};
    const Tool *blas = absence.build.tool(u"blas");
    if (blas && blas->state == Presence::Found && !blas->path.isEmpty())
        return knownPackage(blas->vendor) ? blas->vendor : baseName(blas->path);
    return absence.standIn ? absence.standInName() : QString();
}

/// Whether more speaks for a real wish than an option that may be on by default.
bool isRealWish(const Absence &absence)
{
    if (absence.option->isExplicit || absence.option->wish == Wish::Selected)
        return true;
    if (absence.remark && absence.remark->saysRequested)
        return true;
    if (absence.hasWishList)
        return false;
    const bool isAnnounced = absence.remarks(Action::Disables) || absence.search.isWarnedOf;
    if (absence.isGpuStack() || (absence.build.hasCache && isAnnounced))
        return true;
    const bool isLoggedLoss = absence.search.missedAt.isValid() && absence.build.hasCache;
    return !absence.showsCommand() && (isLoggedLoss || absence.search.toolId() == u"mpi");
}

std::optional<Verdict> askedFor(const Absence &absence)
{
    if (!absence.isAskedFor() || !isRealWish(absence))
        return std::nullopt;
    const QString option = absence.option->text();
    const QString fallback = fallbackOf(absence);
    const Origin origin = absence.remark ? absence.remark->origin : Origin();
    if (!fallback.isEmpty()) {
        return Verdict{Impact::Degrading, tr("%1 asks for it, but the build uses %2 instead.").arg(option, fallback),
                       origin, fallback};
    }
    const QString reason = wasGenerated(absence.build) ? tr("%1 asks for it, but the build goes without.")
                                                       : tr("%1 asks for it, but it was not found.");
    return Verdict{Impact::Degrading, reason.arg(option), origin};
}

/// Projects mention many a substitute in passing. It counts more readily where the package has rivals, as BLAS
/// libraries do.
bool isFallbackALoss(const Absence &absence)
{
    const LogRemark &remark = *absence.remark;
    if (remark.saysRequested || absence.isAskedFor())
        return true;
    if (absence.family().isEmpty())
        return remark.saysSecondBest && remark.isWarning;
    return remark.saysSecondBest || remark.saysSlower || remark.isWarning;
}

std::optional<Verdict> announcedLoss(const Absence &absence)
{
    const LogRemark *remark = absence.remark;
    if (fallsBack(absence) && absence.search.package.kind != PackageKind::Program && isFallbackALoss(absence)) {
        const QString fallback = fallbackOf(absence).isEmpty() ? tr("something else") : fallbackOf(absence);
        return Verdict{Impact::Degrading, tr("The project prefers it, but fell back to %1.").arg(fallback),
                       remark->origin, fallback};
    }
    if (absence.remarks(Action::Disables) && (remark->saysRequested || (remark->isWarning && absence.isGpuStack())))
        return Verdict{Impact::Degrading, tr("Its feature was on, and the project turned it off."), remark->origin};
    return std::nullopt;
}

std::optional<Verdict> anotherCandidate(const Absence &absence)
{
    if (!absence.standIn)
        return std::nullopt;
    return harmless(tr("It is one of several candidates, and %1 was found.").arg(absence.standInName()),
                    absence.standIn->package.evidence.value(0));
}

std::optional<Verdict> perhapsAskedFor(const Absence &absence)
{
    if (const QString &manifest = absence.search.package.declaredIn; !manifest.isEmpty()) {
        return Verdict{
            .reason =
                tr("%1 declares it, yet it was not found; the package manager's log would tell whether it was installed.")
                    .arg(manifest)};
    }
    if (absence.isAskedFor()) {
        const QString option = absence.option->text();
        if (absence.showsCommand())
            return harmless(tr("%1 is a default that the command did not ask for.").arg(option));
        return Verdict{
            .reason = tr("%1 may be only a default; the command line would tell whether it was wanted.").arg(option)};
    }
    if (absence.remarks(Action::Disables) && absence.isGpuStack() && !absence.showsCommand()) {
        return Verdict{.reason = tr("The project goes without it; the command line would tell whether it was wanted."),
                       .origin = absence.remark->origin};
    }
    return std::nullopt;
}

Verdict withNothingAsked(const Absence &absence)
{
    const Build &build = absence.build;
    const Package &package = absence.search.package;
    if (absence.remarks(Action::Disables))
        return harmless(tr("The project leaves its feature out, and no option asks for it."), absence.remark->origin);
    if (wasGenerated(build))
        return harmless(tr("No option asks for it, and the configure finished without it."));
    if (absence.search.missedAt.isValid())
        return harmless(tr("No option asks for it, and the configure went on without it."));
    if (package.kind == PackageKind::Program)
        return harmless(tr("It is a helper program that no option asks for."));
    if (package.kind == PackageKind::Library && build.graph.targetCount() > 0)
        return harmless(tr("No option asks for it, and no target links it."));
    if (!build.runs.isEmpty())
        return harmless(tr("No option asks for it, and no error names it."));
    return {.reason = tr("The cache does not say whether it is required; the configure log would tell.")};
}

} // namespace

ImpactVerdict judge(const Absence &absence)
{
    constexpr std::array<Ground, 8> grounds{optionalTool, resultNotRecorded, obtainedOtherwise, switchedOff,
                                            askedFor,     announcedLoss,     anotherCandidate,  perhapsAskedFor};
    if (!absence.search.blocker.isEmpty())
        return {Impact::Blocking, absence.search.blocker};
    for (const Ground ground : grounds) {
        if (const std::optional<Verdict> verdict = ground(absence))
            return *verdict;
    }
    return withNothingAsked(absence);
}

} // namespace buildscope
