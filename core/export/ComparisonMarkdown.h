#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// For an issue: the summary, and a table for each section.
QString comparisonMarkdown(const Comparison &comparison, bool unfolded);

} // namespace buildscope
