#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the build's lookups from the configure log that addProbes() has opened, if it records any.
void addPackageLookups(Build &build, const Sources &sources);

} // namespace buildscope
