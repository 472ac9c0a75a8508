#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// Gathers differences that have no known cause but would bury the rest: lists that changed in one way, names with one
/// prefix that came or went together, helper programs, internal entries, and all that only one of two projects has.
void groupLikeRows(Comparison &comparison);

} // namespace buildscope
