#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"

namespace buildscope {

/// The newest whole-project file of `cmake --graphviz` at the folder's top level, or the one that was given.
TreeRecord graphvizRecord(Sources &sources);

/// The direct links of a Graphviz graph, with what only the generator knows: folders, custom targets, build order,
/// which targets are imported and, in a multi-config build, which links belong to its configuration.
TargetGraph refinedByGenerator(const TargetGraph &graphviz, const TreeRecord &generated);

/// The command that writes a file which graphvizRecord() finds.
QString graphvizCommand(const QString &buildFolder);

} // namespace buildscope
