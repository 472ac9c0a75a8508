#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"

namespace buildscope {

/// Where the command that Buildscope suggests has CMake write its graph.
constexpr QStringView graphvizFolder = u"CMakeFiles/graphviz";

/// The newest whole-project file of `cmake --graphviz` at the top level or in that folder, or the one that was given.
TreeRecord graphvizRecord(Sources &sources);

/// The direct links of a Graphviz graph, with what only the generator knows: folders, custom targets, build order,
/// which targets are imported and, in a multi-config build, which links belong to its configuration.
TargetGraph refinedByGenerator(const TargetGraph &graphviz, const TreeRecord &generated);

} // namespace buildscope
