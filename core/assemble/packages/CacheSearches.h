#pragma once

#include "core/assemble/packages/PackageSearches.h"

namespace buildscope {

/// Takes in what find_package, pkg-config and the find_* commands left in a cache. Every NOTFOUND entry ends up in
/// exactly one package.
void addCacheSearches(PackageSearches &searches, const Variables &variables);

} // namespace buildscope
