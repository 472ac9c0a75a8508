#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the packages, each with its impact. Needs the toolchain.
void addPackages(Build &build, Sources &sources);

} // namespace buildscope
