#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// For a terminal of this width: columns where the values fit, and one line for each build where they do not.
/// With `unfolded` every effect has a row; otherwise one line under its cause names the first few.
QString comparisonText(const Comparison &comparison, int width, bool unfolded);

} // namespace buildscope
