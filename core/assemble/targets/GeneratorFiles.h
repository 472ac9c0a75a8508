#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"

namespace buildscope {

// Each finds its main file at its place in a build tree, or else among the files that were given. The record is
// empty if there is none.

/// An empty configuration means the default one of a multi-config build.
TreeRecord ninjaRecord(Sources &sources, const QString &configuration);
TreeRecord makefilesRecord(Sources &sources);
TreeRecord makefileManifestRecord(Sources &sources);
TreeRecord targetDirectoriesRecord(Sources &sources);

/// The graph of targetDirectoriesRecord(), without reporting its read issues.
TargetGraph listedTargets(Sources &sources);

} // namespace buildscope
