#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"
#include "core/input/Sources.h"

namespace buildscope::toolchain {

/// Reads the compiler and system files of the CMake version that last configured the build. Marks the folders of other
/// versions as stale, and gives a build without a CMake version that of the newest folder.
Records readRecords(Build &build, Sources &sources);

} // namespace buildscope::toolchain
