#include "core/analysis/StoppedConfigure.h"
#include "core/analysis/explain/PackageAdvice.h"
#include "core/analysis/requirements/Verdict.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <tuple>

namespace buildscope::requirements {
namespace {

/// What the toolchain and the packages say under one name. Either may be null.
struct Named {
    const Tool *tool = nullptr;
    const Package *package = nullptr;

    /// The toolchain weighs more sources than a package does.
    bool toolDecides() const { return tool && (tool->state != Presence::Unknown || !package); }
};

/// "OpenBLAS" names the BLAS of a build only if that is its vendor.
const Tool *toolNamed(const Build &build, const QString &name)
{
    if (const Tool *tool = build.tool(name.toLower().replace(u"c++"_s, u"cxx"_s)))
        return tool;
    const auto found = std::ranges::find_if(build.toolchain, [&name](const Tool &tool) {
        return !tool.isCompiler() && tool.id != u"system" && packageKey(tool.vendor) == packageKey(name);
    });
    if (found != build.toolchain.end())
        return &*found;
    const KnownPackage *known = knownPackage(name);
    return known && packageKey(known->name) == packageKey(name) ? build.tool(known->tool) : nullptr;
}

/// Of several spellings, the one that was given counts first, and then one that was found.
const Package *packageSpelled(const Build &build, const QString &name)
{
    const QString key = canonicalKey(name);
    const auto rank = [&](const Package &package) {
        return std::tuple(canonicalKey(package.name) != key, packageKey(package.name) != packageKey(name),
                          package.state != Presence::Found);
    };
    const auto best = std::ranges::min_element(build.packages, {}, rank);
    return best == build.packages.end() || canonicalKey(best->name) != key ? nullptr : &*best;
}

/// The option that keeps a found package out of the build.
const Variable *switchThatDeclines(const Build &build, const Package &package)
{
    if (!package.neededBy.isEmpty())
        return nullptr;
    const Variable *disabler = build.setting(u"CMAKE_DISABLE_FIND_PACKAGE_"_s + package.name);
    if (disabler && !isOff(disabler->value))
        return disabler;
    const QList<const Variable *> switches = switchesOf(build, package.name);
    const auto declines = [](const Variable *option) { return isOn(option->value) == isProhibition(option->name); };
    return !switches.isEmpty() && std::ranges::all_of(switches, declines) ? switches.first() : nullptr;
}

/// Compares as many parts as the condition gives, so that 12.2.140 is "=12.2" and not ">12.2".
Truth versionFits(const QVersionNumber &found, const Requirement &requirement)
{
    const QVersionNumber &wanted = requirement.version;
    const auto &[lower, equal, higher] = requirement.relation;
    const QVersionNumber cut(found.segments().mid(0, wanted.segmentCount()));
    if (found.isNull())
        return Truth::Unsettled;
    if (cut != wanted && cut.isPrefixOf(wanted)) {
        const bool isAtLeast = cut.normalized() == wanted.normalized();
        if (!isAtLeast || equal != higher)
            return Truth::Unsettled;
        return equal ? Truth::Holds : Truth::Fails;
    }
    const bool fits = cut == wanted ? equal : (cut < wanted && lower) || (cut > wanted && higher);
    return fits ? Truth::Holds : Truth::Fails;
}

Verdict judgeFound(const Snapshot &snapshot, const Requirement &requirement, const QString &title,
                   const QString &version, const Evidence &evidence)
{
    const QString fact =
        version.isEmpty() ? tr("%1 is found").arg(title) : tr("%1 is found in version %2").arg(title, version);
    const Truth truth = requirement.version.isNull() ? Truth::Holds : versionFits(versionOf(version), requirement);
    if (truth != Truth::Unsettled)
        return {.truth = truth, .fact = fact, .evidence = evidence};
    Verdict verdict =
        unsettled(snapshot, tr("%1, but its exact version is not recorded").arg(fact),
                  snapshot.build.runs.isEmpty()
                      ? tr("the log of a first configure (--log), or the CMakeFiles folder beside CMakeCache.txt")
                      : tr("CMakeCache.txt with its CMakeFiles folder, on the machine that has %1").arg(title));
    verdict.evidence = evidence;
    return verdict;
}

QString reasonOf(const Named &named)
{
    QStringList sentences;
    if (named.package && !named.package->reason.isEmpty())
        sentences.append(named.package->reason);
    for (const ToolDetail &detail : named.toolDecides() ? named.tool->details : QList<ToolDetail>()) {
        if (!detail.value.isEmpty() && sentences.isEmpty())
            sentences.append(tr("%1: %2.").arg(detail.label, detail.value));
    }
    return sentences.join(u' ');
}

Verdict judgeAbsent(const Snapshot &snapshot, const Named &named, const QString &fact, const Evidence &evidence)
{
    const auto concernsIt = [&named](const Finding &finding) {
        return (named.tool && finding.tools.contains(named.tool->id))
               || (named.package && finding.packages.contains(named.package->name));
    };
    return {.truth = Truth::Fails,
            .fact = fact,
            .reason = reasonOf(named),
            .evidence = evidence,
            .remedies = named.package ? adviceToUse(snapshot, *named.package) : QList<Remedy>(),
            .cause = firstFinding(snapshot, concernsIt)};
}

/// Any search leaves entries in a cache, so a finished cache without them shows that there was none.
Verdict judgeUnmentioned(const Snapshot &snapshot, const QString &title, const Evidence &evidence)
{
    const Build &build = snapshot.build;
    if (build.hasCache && evidence.isEmpty() && !configureStopped(snapshot))
        return {.truth = Truth::Fails, .fact = tr("The configure did not look for %1").arg(title)};
    Verdict verdict = unsettled(snapshot, tr("The input does not say whether %1 was found").arg(title),
                                build.hasCache && build.runs.isEmpty() ? tr("the log of a first configure (--log)")
                                                                       : u"CMakeCache.txt"_s);
    verdict.evidence = evidence;
    return verdict;
}

} // namespace

Verdict judgePresence(const Snapshot &snapshot, const Requirement &requirement)
{
    const Build &build = snapshot.build;
    const Named named{toolNamed(build, requirement.name), packageSpelled(build, requirement.name)};
    if (!named.tool && !named.package)
        return judgeUnmentioned(snapshot, requirement.name, {});

    const bool byTool = named.toolDecides();
    const QString &title = byTool ? named.tool->title : named.package->name;
    const Evidence &evidence = byTool ? named.tool->evidence : named.package->evidence;
    switch (byTool ? named.tool->state : named.package->state) {
    case Presence::Missing:
        return judgeAbsent(snapshot, named,
                           byTool && !named.tool->tooOldVersion.isEmpty()
                               ? tr("%1 %2 was turned down as too old").arg(title, named.tool->tooOldVersion)
                               : tr("%1 was not found").arg(title),
                           evidence);
    case Presence::Off:
        return judgeAbsent(snapshot, named, tr("%1 is turned off").arg(title), evidence);
    case Presence::Unknown:
        return judgeUnmentioned(snapshot, title, evidence);
    case Presence::Found:
        break;
    }
    if (const Variable *option = byTool ? nullptr : switchThatDeclines(build, *named.package)) {
        return judgeAbsent(snapshot, named,
                           tr("%1 is found, but %2=%3 turns it off").arg(title, option->name, option->value),
                           Evidence{option->origin} + evidence);
    }
    const bool hasToolVersion = byTool && (!named.tool->version.isEmpty() || !named.package);
    return judgeFound(snapshot, requirement, title, hasToolVersion ? named.tool->version : named.package->version,
                      evidence);
}

} // namespace buildscope::requirements
