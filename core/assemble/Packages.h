#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the packages, sorted by impact and then by name, with those that were found last. Needs the toolchain.
void addPackages(Build &build, Sources &sources);

} // namespace buildscope
