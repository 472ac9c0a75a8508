#pragma once

#include "core/model/Build.h"
#include "core/readers/GeneratedBuild.h"

namespace buildscope {

/// Sets the structure's inputs, and what they show: languages, find modules, config packages and external projects.
/// Fills in the source folder and the CMake version if they are still unknown.
void addConfigureInputs(Build &build, const GeneratedFacts &facts);

} // namespace buildscope
