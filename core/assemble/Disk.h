#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Keeps the facts in the build, and completes its toolchain with them.
void addDiskFacts(Build &build, const DiskFacts &facts);

} // namespace buildscope
