#include "core/analysis/explain/ChangedRecipe.h"

#include "core/analysis/VariableGroups.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

enum class Standing : std::uint8_t { Chosen, Default, Undecided };

Standing standingOf(const Variable &choice, const Build &build)
{
    const Variable *entry = build.variables.find(choice.name);
    if (!entry || entry->wasGiven() || entry->isChanged())
        return Standing::Chosen;
    if (entry->defaultValue)
        return Standing::Default;
    const Run *run = build.lastRun();
    // The recipe has left out CMake's own defaults already. What the project declares in their place is its default.
    const bool isCMakes =
        entry->declaredAt.file.isEmpty() && (entry->name.startsWith(u"CMAKE_") || entry->name == u"BUILD_TESTING");
    const bool isGiven = entry->name == u"CMAKE_BUILD_TYPE" || (run && run->options.find(entry->name));
    if (entry->name == u"BUILD_TESTING" && isCMakes && entry->value == u"ON")
        return Standing::Default;
    return isCMakes || isGiven ? Standing::Chosen : Standing::Undecided;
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
