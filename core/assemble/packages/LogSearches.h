#pragma once

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/Build.h"

namespace buildscope {

/// Takes in the "Found" and "Could NOT find" lines of all runs, and the last run's remarks in a project's own words.
void addLogSearches(PackageSearches &searches, const Build &build);

} // namespace buildscope
