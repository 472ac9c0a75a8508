#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"

namespace buildscope::toolchain {

enum class GpuMaker : std::uint8_t { Nvidia, Amd };

/// Sets the architectures from the most effective source that names any: the generated compile flags, then what the
/// configure printed, then the cache and the command line, which the project may override unseen.
void addGpuTargets(Tool &tool, const ToolchainIndex &index, GpuMaker maker);

} // namespace buildscope::toolchain
