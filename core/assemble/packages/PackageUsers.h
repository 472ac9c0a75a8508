#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Sets each package's nodes and the targets that link them. Those that need it through others are traced only where
/// its absence matters. The packages must be sorted by impact.
void addPackageUsers(Build &build);

} // namespace buildscope
