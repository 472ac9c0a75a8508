#pragma once

#include "core/remedy/Recipe.h"

namespace buildscope {

/// The command for a POSIX shell in its natural pieces: the call, and then each option.
QStringList recipeCommandLines(const Recipe &recipe);

/// The whole command, with the caveats and the paths that were set apart as comments. It runs as it is.
QString recipeScript(const Recipe &recipe);

/// A CMakePresets.json with one configure preset, "reproduced". What a script has in comments is in its vendor field.
QString recipePreset(const Recipe &recipe);

} // namespace buildscope
