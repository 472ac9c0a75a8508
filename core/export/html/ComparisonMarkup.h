#pragma once

#include "core/analysis/compare/Comparison.h"
#include "core/export/html/Markup.h"

namespace buildscope {

/// The summaries, and a table for each section. What follows from a row is folded beneath it.
Markup comparisonMarkup(const Comparison &comparison);

} // namespace buildscope
