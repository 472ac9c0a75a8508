#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/RecipeText.h"
#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runReproduce(CommandLine &line)
{
    line.addFormats({u"shell"_s, u"preset"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    const std::optional<Recipe> recipe = recipeOf(snapshot->build);
    if (!recipe)
        throw CommandError{tr("%1 does not show how it was configured. That takes its CMakeCache.txt, or a log with "
                              "the cmake command in it.")
                               .arg(snapshot->path)};
    print(line.format() == u"preset" ? recipePreset(*recipe) : recipeScript(*recipe));
    return ExitFine;
}

} // namespace buildscope
