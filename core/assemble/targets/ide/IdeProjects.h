#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/readers/flags/RecordedUnits.h"

namespace buildscope {

// Both are empty unless the build is for Visual Studio or Xcode. A solution or project that is past a limit throws
// InputError if it was given alone; in a folder it is a read issue.

/// An empty configuration means the first.
TreeRecord ideRecord(const Build &build, Sources &sources, const QString &configuration);

/// The flags of each target's files in the build's configuration. Read issues are left to ideRecord().
RecordedUnits ideUnits(const Build &build, Sources &sources);

} // namespace buildscope
