#include "core/analysis/explain/PackageAdvice.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/VariableGroups.h"
#include "core/analysis/summary/ToolUse.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/Lookups.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/remedy/Providing.h"

#include <algorithm>

namespace buildscope {
namespace {

/// The switch that keeps it out. Null if it has none, or if another one is on.
const Variable *offSwitchOf(const Build &build, const Package &package)
{
    const QList<const Variable *> switches = switchesOf(build, package.name);
    const auto isOffSwitch = [](const Variable *each) { return isOff(each->value) != isProhibition(each->name); };
    return !switches.isEmpty() && std::ranges::all_of(switches, isOffSwitch) ? switches.first() : nullptr;
}

/// A variable that lists it among its values, and has another: the name, and the value that would pick it.
std::optional<Variable> choiceOf(const Build &build, const Package &package)
{
    const QString key = canonicalKey(package.name);
    for (const Variable &variable : build.variables) {
        const auto choice =
            std::ranges::find(variable.choices, key, [](const QString &each) { return canonicalKey(each); });
        if (choice != variable.choices.end() && canonicalKey(variable.value) != key)
            return Variable{.name = variable.name, .value = *choice};
    }
    return std::nullopt;
}

bool isFoundInVain(const Build &build, const Package &package)
{
    const KnownPackage *known = knownPackage(package.name);
    const Tool *tool = known ? build.tool(known->tool) : nullptr;
    return tool && useOf(*tool, build) == ToolUse::Unused;
}

bool isUsedWhole(const Build &build, const Package &package)
{
    return package.state == Presence::Found && !package.impact && !isFoundInVain(build, package)
           && (!package.neededBy.isEmpty() || !offSwitchOf(build, package));
}

std::optional<Variable> settingToUse(const Build &build, const Package &package)
{
    if (const Variable *off = offSwitchOf(build, package))
        return Variable{.name = off->name, .value = isProhibition(off->name) ? u"OFF"_s : u"ON"_s};
    return choiceOf(build, package);
}

Need needOf(const Package &package, const Build &build)
{
    const Variable *folder = build.variables.find(package.name + u"_DIR"_s);
    const bool isConfig = folder && folder->help.contains(u"configuration file") && package.notFound.size() <= 1;
    const bool isLoneFile = package.kind != PackageKind::Package && package.notFound.size() == 1;
    Need need{.name = package.name,
              .search = isConfig ? Need::Search::Config : Need::Search::Module,
              .variable = isLoneFile ? package.notFound.first() : QString(),
              .isReplacement = !package.version.isEmpty() && !package.requestedVersion.isEmpty()};
    // Naming a file keeps the advice from pointing at the copy on the disk, which CMake has turned down.
    const Lookup *lookup = build.lookups ? build.lookups->find(package.name) : nullptr;
    const QString copy = build.disk.installedAt.value(package.name);
    if (lookup && std::ranges::count(lookup->rejected, copy, &RejectedCandidate::path) > 0) {
        need.file = lookup->fileNames.value(0);
        need.isReplacement = true;
    }
    return need;
}

QList<Advice> waysToUse(const Package &package, const BuildSetup &setup)
{
    const std::optional<Variable> setting = settingToUse(setup.build(), package);
    Reconfigure turnOn;
    if (setting)
        turnOn.set.set(*setting);
    const Advice bySetting{.text = setting ? tr("Set %1 to %2.").arg(setting->name, setting->value) : QString(),
                           .configure = turnOn};
    if (package.state == Presence::Found && !package.impact) {
        return {setting ? bySetting
                        : Advice{tr("The project has no option of that name. To use it in a target, name it in that "
                                    "target's target_link_libraries().")}};
    }
    QList<Advice> ways = adviceToProvide(needOf(package, setup.build()), setup);
    if (!setting)
        return ways;
    for (Advice &way : ways) {
        way.configure = way.configure.value_or(Reconfigure());
        way.configure->add(turnOn);
    }
    if (package.notFound.isEmpty())
        ways.first().text.prepend(tr("If CMake then does not find it:") + u' ');
    return package.notFound.isEmpty() ? QList{bySetting} + ways : ways;
}

} // namespace

QList<const Variable *> switchesOf(const Build &build, const QString &packageName)
{
    const QString key = canonicalKey(packageName);
    QList<const Variable *> switches;
    for (const Variable &variable : settingsOf(build)) {
        const bool isSwitch =
            variable.type == VariableType::Bool || (variable.wasGiven() && isSwitchValue(variable.value));
        if (isSwitch && !variable.name.startsWith(u"CMAKE_") && canonicalKey(featureOf(variable.name)) == key)
            switches.append(&variable);
    }
    // Beside WITH_ZLIB, BUILD_ZLIB only says whose copy is taken.
    const auto buildsCopy = [](const Variable *each) { return each->name.contains(u"BUILD_"); };
    if (!std::ranges::all_of(switches, buildsCopy) || build.package(properName(packageName)))
        switches.removeIf(buildsCopy);
    return sortedBy(switches, [](const Variable *each) { return each->name.size(); });
}

QString whyNotUsed(const Build &build, const Package &package)
{
    if (isUsedWhole(build, package))
        return {};
    if (!package.reason.isEmpty())
        return package.reason;
    QStringList sentences;
    if (isFoundInVain(build, package))
        sentences.append(tr("It was found, but no target uses it."));
    if (const std::optional<Variable> setting = settingToUse(build, package))
        sentences.append(tr("%1 is %2.").arg(setting->name, settingsOf(build).value(setting->name)));
    return sentences.join(u' ');
}

QList<Remedy> adviceToUse(const Snapshot &snapshot, const Package &package)
{
    const Build &build = snapshot.build;
    if (isUsedWhole(build, package) || (package.state == Presence::Unknown && !settingToUse(build, package)))
        return {};
    for (const Finding *finding : findingsAbout(snapshot, {Subject::Kind::Package, package.name})) {
        if (finding->severity != Severity::Note && !finding->remedies.isEmpty())
            return finding->remedies;
    }
    const Run noRun;
    const BuildSetup setup(build, build.lastRun() ? *build.lastRun() : noRun);
    QList<Remedy> remedies;
    for (const Advice &way : waysToUse(package, setup))
        remedies.append(remedyOf(way, setup));
    return remedies;
}

} // namespace buildscope
