#pragma once

#include "core/assemble/targets/TreeRecord.h"

namespace buildscope {

/// The direct links of a Graphviz graph, with what only the generator knows: folders, files, custom targets, build
/// order, the targets that were not drawn, which ones are imported and, in a multi-config build, which links belong to
/// its configuration.
TargetGraph refinedByGenerator(const TargetGraph &graphviz, const TreeRecord &generated);

} // namespace buildscope
