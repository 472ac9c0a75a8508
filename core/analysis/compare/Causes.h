#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// Moves each row that follows from another into that one's effects, and puts the most important first.
///
/// A row can follow from a tool, a switch, a package or a target that it is named after or belongs to, and only if
/// that cause differs in every build in which the row does. What a person sets in both builds is never folded.
void foldUnderCauses(Comparison &comparison);

} // namespace buildscope
