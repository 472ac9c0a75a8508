#pragma once

#include "core/model/Build.h"
#include "core/model/Finding.h"

namespace buildscope {

/// Runs every rule. The most important finding comes first.
QList<Finding> findProblems(const Build &build);

} // namespace buildscope
