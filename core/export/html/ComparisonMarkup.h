#pragma once

#include "core/analysis/compare/Comparison.h"
#include "core/export/html/Quotations.h"

namespace buildscope {

/// The summaries, and a table for each section. What follows from a row is folded beneath it. Each value links
/// to its line among the quotations of its build.
Markup comparisonMarkup(const Comparison &comparison, QList<Quotations> &quotations);

} // namespace buildscope
