#include "core/analysis/explain/Namesakes.h"

#include "core/analysis/VariableGroups.h"
#include "core/analysis/explain/PackageAdvice.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/knowledge/KnownPackages.h"

#include <algorithm>

namespace buildscope {
namespace {

std::optional<Package> packageCalled(const Build &build, const QString &name, const Tool *tool)
{
    const QString key = canonicalKey(name);
    const auto hasName = [&](const Package &each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; };
    auto found = std::ranges::find_if(build.packages, hasName);
    if (found == build.packages.end() && !key.isEmpty())
        found = std::ranges::find(build.packages, key, [](const Package &each) { return canonicalKey(each.name); });
    if (found != build.packages.end())
        return *found;
    const Package unsought{.name = properName(name), .kind = PackageKind::Package, .state = Presence::Off};
    const bool isThere = tool && tool->state == Presence::Found;
    return !isThere && !whyNotUsed(build, unsought).isEmpty() ? std::optional(unsought) : std::nullopt;
}

} // namespace

Namesakes namesakesOf(const Build &build, const QString &name)
{
    Namesakes found{.nodes = nodesNamed(build.graph, name)};
    const KnownPackage *known = knownPackage(name);
    const Tool *tool = build.tool(known && !known->tool.isEmpty() ? known->tool : name.toLower());
    found.tool = tool && tool->state != Presence::Unknown ? tool : nullptr;
    found.package = packageCalled(build, name, found.tool);
    for (const Variable &variable : settingsOf(build)) {
        if (variable.name.compare(name, Qt::CaseInsensitive) == 0)
            found.variables.append(&variable);
    }
    for (const Variable *option : switchesOf(build, name)) {
        if (!found.variables.contains(option))
            found.variables.append(option);
    }
    return found;
}

} // namespace buildscope
