#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/analysis/VariableGroups.h"
#include "core/analysis/explain/ChangedRecipe.h"
#include "core/export/RecipeText.h"
#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runReproduce(CommandLine &line)
{
    line.addOption({u"changed"_s, tr("Only the options that differ from the defaults in the project's code.")});
    line.addFormats({u"shell"_s, u"preset"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    const std::optional<Recipe> recipe = recipeOf(snapshot->build);
    if (!recipe)
        throw CommandError{tr("%1 does not show how it was configured. That takes its CMakeCache.txt, or a log with "
                              "the cmake command in it.")
                               .arg(snapshot->path)};
    std::optional<ChangedRecipe> shown = ChangedRecipe{*recipe};
    if (line.isSet(u"changed"_s))
        shown = onlyChanged(*recipe, snapshot->build);
    if (!shown)
        throw CommandError{tr("%1 Without --changed, all options are printed.").arg(whyNoDefaults(snapshot->build))};
    print(line.format() == u"preset" ? recipePreset(shown->recipe, shown->undecided)
                                     : recipeScript(shown->recipe, shown->undecided));
    return ExitFine;
}

} // namespace buildscope
