#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Looks, reading only, at what the build names on this machine, and for what it lacks.
DiskFacts inspectDisk(const Build &build);

} // namespace buildscope
