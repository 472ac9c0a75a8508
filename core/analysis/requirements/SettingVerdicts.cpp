#include "core/analysis/StoppedConfigure.h"
#include "core/analysis/compare/GraphKnowledge.h"
#include "core/analysis/requirements/Verdict.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/remedy/Advice.h"

#include <algorithm>

namespace buildscope::requirements {
namespace {

bool hasWantedValue(const Variable &variable, const QString &wanted)
{
    if (isSwitchValue(wanted))
        return isOn(wanted) ? isOn(variable.value) : isOff(variable.value);
    // CMake reads the build type without regard to case.
    return variable.value.compare(wanted,
                                  variable.name == u"CMAKE_BUILD_TYPE" ? Qt::CaseInsensitive : Qt::CaseSensitive)
           == 0;
}

Remedy remedyOfSetting(const Build &build, const Requirement &requirement)
{
    const Run noRun;
    Reconfigure change;
    change.set.set({.name = requirement.name, .value = requirement.value});
    // CMake reads these only when it makes a cache.
    change.isFresh = endsWithAny(requirement.name, {u"_COMPILER", u"CMAKE_GENERATOR", u"CMAKE_TOOLCHAIN_FILE"});
    return remedyOf({.text = tr("Configure with that value."), .configure = change},
                    BuildSetup(build, build.lastRun() ? *build.lastRun() : noRun));
}

} // namespace

Verdict judgeTarget(const Snapshot &snapshot, const Requirement &requirement)
{
    const QString &name = requirement.name;
    const QList<Node> &nodes = snapshot.build.graph.nodes();
    const auto target = std::ranges::find_if(nodes, [&name](const Node &node) {
        return (node.isTarget() || node.kind == NodeKind::Imported)
               && (node.name == name || node.aliases.contains(name));
    });
    if (target != nodes.end())
        return {.truth = Truth::Holds, .fact = tr("The target %1 exists").arg(name), .evidence = target->evidence};
    if (listsEveryTarget(snapshot) && !configureStopped(snapshot))
        return {.truth = Truth::Fails, .fact = tr("There is no target %1").arg(name)};
    return unsettled(snapshot, tr("The input does not say whether the target %1 exists").arg(name),
                     tr("build.ninja or CMakeFiles/TargetDirectories.txt, in the build folder"));
}

Verdict judgeOption(const Snapshot &snapshot, const Requirement &requirement)
{
    const QString &name = requirement.name;
    const Finding *cause =
        firstFinding(snapshot, [&name](const Finding &each) { return each.variables.contains(name); });
    if (const Variable *variable = snapshot.build.setting(name)) {
        return {.truth = hasWantedValue(*variable, requirement.value) ? Truth::Holds : Truth::Fails,
                .fact =
                    variable->value.isEmpty() ? tr("%1 is empty").arg(name) : tr("%1 is %2").arg(name, variable->value),
                .evidence = {variable->origin},
                .remedies = {remedyOfSetting(snapshot.build, requirement)},
                .cause = cause};
    }
    if (snapshot.build.hasCache && !configureStopped(snapshot))
        return {.truth = Truth::Fails, .fact = tr("The cache has no variable %1").arg(name), .cause = cause};
    return unsettled(snapshot, tr("The input does not give the value of %1").arg(name), u"CMakeCache.txt"_s);
}

} // namespace buildscope::requirements
