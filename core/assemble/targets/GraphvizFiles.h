#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"

namespace buildscope {

/// Where the command that Buildscope suggests has CMake write its graph.
constexpr QStringView graphvizFolder = u"CMakeFiles/graphviz";

/// The newest whole-project file of `cmake --graphviz` at the top level or in that folder, or the one that was given.
TreeRecord graphvizRecord(Sources &sources);

} // namespace buildscope
