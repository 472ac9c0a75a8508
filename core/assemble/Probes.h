#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the probes from CMake's own records of them.
void addProbes(Build &build, Sources &sources);

} // namespace buildscope
