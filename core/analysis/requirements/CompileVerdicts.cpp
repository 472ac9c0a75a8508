#include "core/analysis/graph/NodeLookup.h"
#include "core/analysis/requirements/Verdict.h"
#include "core/knowledge/FileNames.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/model/flags/OptimizationSurvey.h"

#include <algorithm>

namespace buildscope::requirements {
namespace {

/// The files that came out one way under a condition.
struct JudgedFiles {
    qsizetype count = 0;
    QStringList names; ///< A target's name, or a file's where it is an exception within its target.
    Evidence evidence;
    const FlagEffect *firstEffect = nullptr;

    void add(const TargetFlags &target, const FlagGroup &group, const FlagEffect &effect)
    {
        const QString file = baseName(group.units.value(0).file);
        const QString name = target.name.isEmpty() ? file
                             : group.isUsual       ? target.name
                                                   : tr("%1 of %2").arg(file, target.name);
        if (!names.endsWith(name))
            names.append(name);
        count += group.units.size();
        addEvidence(evidence, group.units.value(0).origin);
        firstEffect = firstEffect ? firstEffect : &effect;
    }

    /// "3 files (kernels and tools)".
    QString text() const { return tr("%1 (%2)").arg(counted(count, tr("%1 file"), tr("%1 files")), listed(names)); }
};

struct FileTally {
    JudgedFiles holding;
    JudgedFiles failing;
    JudgedFiles unknown;
};

/// The test gives nothing for files that the condition is not about.
using GroupTest = std::function<std::optional<Truth>(const TargetFlags &, const FlagGroup &, const FlagSet &)>;

FileTally tallyFiles(const Build &build, const GroupTest &test)
{
    FileTally tally;
    if (!build.flags)
        return tally;
    for (const TargetFlags &target : build.flags->targets) {
        for (const FlagGroup &group : target.groups) {
            const FlagSet &set = build.flags->setOf(group);
            const std::optional<Truth> truth = test(target, group, set);
            if (truth == Truth::Holds)
                tally.holding.add(target, group, set.effect);
            else if (truth)
                (truth == Truth::Fails ? tally.failing : tally.unknown).add(target, group, set.effect);
        }
    }
    return tally;
}

QString flagFiles()
{
    return tr("compile_commands.json, build.ninja or the flags.make files, in the build folder");
}

/// Code for 90a runs on the same GPUs as code for 90. What "native" or "all" come to is not recorded.
Truth coversArchitecture(const QList<GpuTarget> &targets, const Requirement &wanted)
{
    const auto covers = [&wanted](const GpuTarget &target) {
        const QString name = target.architecture.section(u':', 0, 0);
        const bool isVariant = !name.startsWith(u"gfx") && (name == wanted.name + u'a' || name == wanted.name + u'f');
        return (name == wanted.name || isVariant)
               && (wanted.value.isEmpty() || target.isVirtual == (wanted.value == u"virtual"));
    };
    const auto isWord = [](const GpuTarget &target) { return startsWithAny(target.architecture, {u"native", u"all"}); };
    if (std::ranges::any_of(targets, covers))
        return Truth::Holds;
    return targets.isEmpty() || std::ranges::any_of(targets, isWord) ? Truth::Unsettled : Truth::Fails;
}

/// As CMAKE_CUDA_ARCHITECTURES would name them.
QString architecturesText(const QList<GpuTarget> &targets)
{
    QStringList names;
    for (const GpuTarget &target : targets) {
        const bool hasBoth = targets.contains(GpuTarget{target.architecture, !target.isVirtual});
        const bool isPlain = hasBoth || target.architecture.startsWith(u"gfx");
        names.append(isPlain ? target.architecture
                             : target.architecture + (target.isVirtual ? u"-virtual"_s : u"-real"_s));
    }
    names.removeDuplicates();
    return listed(names, names.size());
}

const Finding *findingOfRule(const Snapshot &snapshot, std::initializer_list<QStringView> rules)
{
    return firstFinding(snapshot, [rules](const Finding &finding) { return isOneOf(finding.rule, rules); });
}

/// Without flags for GPU files, the toolchain has one list of architectures for the whole build.
Verdict judgeWholeBuild(const Snapshot &snapshot, const Requirement &requirement)
{
    const QString id = requirement.name.startsWith(u"gfx") ? u"rocm"_s : u"cuda"_s;
    Verdict toolkit = judgePresence(snapshot, {.name = id});
    if (toolkit.truth != Truth::Holds)
        return toolkit;
    const Tool *tool = snapshot.build.tool(id);
    QList<GpuTarget> targets;
    for (const QString &architecture : tool->architectures)
        targets.append({architecture});
    const Truth truth = coversArchitecture(targets, {.name = requirement.name});
    if (truth == Truth::Unsettled || (truth == Truth::Holds && !requirement.value.isEmpty()))
        return unsettled(snapshot, tr("The input does not say which GPU code is compiled"), flagFiles());
    const auto detail = std::ranges::find(tool->details, tool->architectures.join(u", "), &ToolDetail::value);
    return {.truth = truth,
            .fact = tr("The GPU code is compiled for %1").arg(listed(tool->architectures, targets.size())),
            .evidence = detail == tool->details.end() ? tool->evidence : detail->evidence,
            .cause = findingOfRule(snapshot, {u"cuda-arch", u"rocm-arch"})};
}

/// Tests, and other people's code.
bool isExemptFromOptimization(const Build &build, const TargetFlags &target, const FlagGroup &group)
{
    const std::optional<NodeId> node = build.graph.find(target.name);
    return (node && looksLikeTest(build.graph.node(*node)))
           || isThirdPartyPath(pathFrom(build.sourceFolder, group.units.value(0).file));
}

FileTally tallyOptimized(const Build &build, bool withExempt)
{
    return tallyFiles(build, [&](const TargetFlags &target, const FlagGroup &group, const FlagSet &set) {
        std::optional<Truth> truth;
        if (startsWithAny(set.language, {u"ASM", u"RC"})
            || (!withExempt && isExemptFromOptimization(build, target, group)))
            return truth;
        if (lacksOptimization(set))
            return truth = Truth::Fails;
        return truth = set.effect.optimization.isEmpty() ? Truth::Unsettled : Truth::Holds;
    });
}

} // namespace

Verdict judgeArchitecture(const Snapshot &snapshot, const Requirement &requirement)
{
    const auto [holding, failing, unknown] =
        tallyFiles(snapshot.build, [&requirement](const TargetFlags &, const FlagGroup &, const FlagSet &set) {
            const bool isGpuCode = !set.effect.gpuTargets.isEmpty() || isOneOf(set.language, {u"CUDA", u"HIP"});
            return isGpuCode ? std::optional(coversArchitecture(set.effect.gpuTargets, requirement)) : std::nullopt;
        });
    if (failing.count > 0) {
        return {.truth = Truth::Fails,
                .fact = tr("It is lacking in %1. The first is compiled for %2")
                            .arg(failing.text(), architecturesText(failing.firstEffect->gpuTargets)),
                .evidence = failing.evidence,
                .cause = findingOfRule(snapshot, {u"cuda-arch", u"rocm-arch"})};
    }
    if (unknown.count > 0) {
        return {.fact = tr("The compiler is left to choose the architectures of %1").arg(unknown.text()),
                .settledBy = tr("Name them in CMAKE_CUDA_ARCHITECTURES or CMAKE_HIP_ARCHITECTURES, so that "
                                "compile_commands.json and the generated build files record them."),
                .evidence = unknown.evidence};
    }
    if (holding.count == 0)
        return judgeWholeBuild(snapshot, requirement);
    return {.truth = Truth::Holds,
            .fact = tr("All GPU code is compiled for %1: %2").arg(requirement.name, holding.text()),
            .evidence = holding.evidence};
}

Verdict judgeOptimized(const Snapshot &snapshot)
{
    FileTally tally = tallyOptimized(snapshot.build, false);
    if (tally.holding.count + tally.failing.count + tally.unknown.count == 0)
        tally = tallyOptimized(snapshot.build, true);
    if (tally.failing.count > 0) {
        const QString &type = snapshot.build.flags->configuration;
        return {.truth = Truth::Fails,
                .fact = tr("There is no optimisation in %1").arg(tally.failing.text()),
                .reason = type.isEmpty() ? QString() : tr("The build type is %1.").arg(type),
                .evidence = tally.failing.evidence,
                .cause = findingOfRule(snapshot, {u"unoptimized-build"})};
    }
    if (tally.unknown.count > 0) {
        return {.fact = tr("The compiler is left to choose the optimisation of %1").arg(tally.unknown.text()),
                .settledBy = tr("Set a build type such as Release, so that compile_commands.json and the generated "
                                "build files record it."),
                .evidence = tally.unknown.evidence};
    }
    if (tally.holding.count == 0)
        return unsettled(snapshot, tr("The input does not say how the files are compiled"), flagFiles());
    return {.truth = Truth::Holds,
            .fact = tr("Optimisation is on in %1").arg(tally.holding.text()),
            .evidence = tally.holding.evidence};
}

} // namespace buildscope::requirements
