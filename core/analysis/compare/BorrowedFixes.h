#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// For each package that an error or a warning of one build is about: how to take it from where another build, which
/// does not have that trouble, found it.
QList<BorrowedFix> borrowedFixes(const Comparison &comparison);

} // namespace buildscope
