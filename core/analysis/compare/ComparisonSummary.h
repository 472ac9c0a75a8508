#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// Comparison::summaries, for rows that are folded under their causes but not yet grouped.
QStringList summariesOf(const Comparison &comparison);

} // namespace buildscope
