#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// Gathers differences that have no known cause but would bury the rest: many names with one prefix that came or went
/// together, internal entries, and all that only one of two different projects has.
void groupLikeRows(Comparison &comparison);

} // namespace buildscope
