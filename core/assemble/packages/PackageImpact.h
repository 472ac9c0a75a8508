#pragma once

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/Build.h"

namespace buildscope {

/// Gives each package that is missing, or lacks a part that is needed, its impact and the reason for it.
void judgeImpacts(PackageSearches &searches, const Build &build);

} // namespace buildscope
