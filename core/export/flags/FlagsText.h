#pragma once

#include "core/analysis/flags/FlagSelection.h"
#include "core/model/Build.h"

namespace buildscope {

/// A table with a row for each target, and beneath it one for each group of files where it has several.
QString flagsTableText(const Build &build, const FlagSelection &selection);

/// Each group's flags with their origins. One whose target's usual group is listed too shows only how it differs.
/// With `wanted`, only the flags that contain that text are listed.
QString flagsDetailText(const Build &build, const FlagSelection &selection, const QString &wanted, int width);

} // namespace buildscope
