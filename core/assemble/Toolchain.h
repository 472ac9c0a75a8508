#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the toolchain. Needs the variables, runs, graph and probes.
void addToolchain(Build &build, Sources &sources);

} // namespace buildscope
