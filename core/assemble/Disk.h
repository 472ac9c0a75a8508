#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Looks, reading only, at what the build names on this machine.
DiskFacts inspectDisk(const Build &build);

/// Keeps the facts in the build, and completes its toolchain with them.
void addDiskFacts(Build &build, const DiskFacts &facts);

} // namespace buildscope
