#include "core/analysis/explain/ChangedRecipe.h"

#include "core/analysis/VariableGroups.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

enum class Standing : std::uint8_t { Chosen, Default, Undecided };

/// To leave out APP_BLAS=ON, of which the default is unknown, could cost the new build a package that this one has.
bool asksForFoundPackage(const Variable &entry, const Build &build)
{
    return !isOff(entry.value) && std::ranges::any_of(entry.name.split(u'_'), [&build](const QString &word) {
        const Package *package = knownPackage(word) ? build.package(properName(word)) : nullptr;
        return package && package->state == Presence::Found;
    });
}

Standing standingOf(const Variable &choice, const Build &build)
{
    const Variable *entry = build.variables.find(choice.name);
    const Run *run = build.lastRun();
    if (!entry || entry->wasGiven() || entry->isChanged() || entry->name == u"CMAKE_BUILD_TYPE")
        return Standing::Chosen;
    if (entry->defaultValue)
        return Standing::Default;
    const bool isCMakes = entry->declaredAt.file.isEmpty();
    if (isCMakes && entry->name == u"BUILD_TESTING")
        return isOff(entry->value) ? Standing::Chosen : Standing::Default;
    // The recipe has left out CMake's own defaults already.
    const bool isChosen = (isCMakes && entry->name.startsWith(u"CMAKE_")) || (run && run->options.find(entry->name));
    return isChosen || asksForFoundPackage(*entry, build) ? Standing::Chosen : Standing::Undecided;
}

/// One line in a macro may declare a hundred switches. Those that differ from most of them are the ones to look at.
QList<Variable> withoutUsualValues(QList<Variable> variables)
{
    constexpr int longSeries = 10;
    const auto keyOf = [](const Variable &each) {
        return std::pair(each.declaredAt.file + u'=' + each.value, each.declaredAt.line);
    };
    QHash<std::pair<QString, int>, int> counts;
    for (const Variable &variable : std::as_const(variables))
        ++counts[keyOf(variable)];
    variables.removeIf(
        [&](const Variable &each) { return each.declaredAt.line > 0 && counts.value(keyOf(each)) >= longSeries; });
    return variables;
}

} // namespace

std::optional<ChangedRecipe> onlyChanged(Recipe recipe, const Build &build)
{
    if (!whyNoDefaults(build).isEmpty())
        return std::nullopt;
    QList<Variable> undecided;
    for (QList<Variable> *list : {&recipe.choices, &recipe.foreignPaths}) {
        std::ranges::copy_if(*list, std::back_inserter(undecided),
                             [&](const Variable &each) { return standingOf(each, build) == Standing::Undecided; });
        list->removeIf([&](const Variable &each) { return standingOf(each, build) != Standing::Chosen; });
    }
    recipe.basis = tr("These are the options that differ from the defaults in the project's code.");
    if (!undecided.isEmpty()) {
        recipe.basis +=
            u' '
            + counted(undecided.size(), tr("%1 more is left out because its default is computed or unknown."),
                      tr("%1 more are left out because their defaults are computed or unknown."));
    }
    return ChangedRecipe{recipe, withoutUsualValues(undecided)};
}

} // namespace buildscope
