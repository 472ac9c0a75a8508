#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets all of the structure but what concerns the graph, and fills the gaps in the build's identity. Each fact comes
/// from the first record that has it.
void addTreeFacts(Build &build, const QList<const TreeRecord *> &records);

} // namespace buildscope
