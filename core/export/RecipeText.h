#pragma once

#include "core/remedy/Recipe.h"

namespace buildscope {

/// The command for a POSIX shell in its natural pieces: the call, and then each option.
QStringList recipeCommandLines(const Recipe &recipe);

/// The whole command, with the caveats, the paths that were set apart and any undecided options as comments. It runs as
/// it is.
QString recipeScript(const Recipe &recipe, const QList<Variable> &undecided = {});

/// A CMakePresets.json with one configure preset, "reproduced". What a script has in comments is in its vendor field.
QString recipePreset(const Recipe &recipe, const QList<Variable> &undecided = {});

} // namespace buildscope
