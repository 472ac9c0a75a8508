#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Gives the cache's entries their declaring lines and defaults. They are read from the project's code if it may be
/// looked for on this machine, and otherwise from what a pack has kept of that.
void addDefaults(Build &build, Sources &sources, bool looksAtDisk);

} // namespace buildscope
