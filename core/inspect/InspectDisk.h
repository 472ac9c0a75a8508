#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Looks, reading only, at what the build names on this machine, and for what it lacks.
DiskFacts inspectDisk(const Build &build);

/// For a build that was made in another folder, only whether its sources came along: that is then their folder, under
/// the old one's name in `installedAt`.
DiskFacts inspectMovedBuild(const Build &build);

} // namespace buildscope
