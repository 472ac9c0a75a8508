#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"

namespace buildscope::toolchain {

/// CMake reaches CUDA by three routes that can name different toolkits: the language, FindCUDAToolkit and FindCUDA.
/// Adds a part for each that succeeded, in that order, and gives the tool the version and path of the first.
/// `language` is the identified compiler of the CUDA language.
void addCudaRoutes(Tool &tool, const ToolchainIndex &index, const Tool &language);

/// Names the routes on the card, and flags those whose toolkit is of another release.
void addRouteDetails(Tool &tool);

} // namespace buildscope::toolchain
