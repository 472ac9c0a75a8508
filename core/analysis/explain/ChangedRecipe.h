#pragma once

#include "core/remedy/Recipe.h"

namespace buildscope {

/// A recipe without the options that have the project's default.
struct ChangedRecipe {
    Recipe recipe;
    QList<Variable> undecided; ///< Left out although their defaults are unknown, so one of them may have been changed.
};

/// Nothing if no defaults are known: whyNoDefaults() then says why.
std::optional<ChangedRecipe> onlyChanged(Recipe recipe, const Build &build);

} // namespace buildscope
