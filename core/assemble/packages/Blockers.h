#pragma once

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/Build.h"

namespace buildscope {

/// Marks the packages that a target links or an error names although they are missing, and adds those that only such
/// a link or error speaks of.
void addBlockers(PackageSearches &searches, const Build &build);

} // namespace buildscope
