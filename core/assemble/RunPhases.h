#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Completes the phases of a run from its errors. A build that has run to its end succeeded, even without a configure.
void settlePhases(Run &run);

/// Marks the runs whose failures are older than the files that a later success wrote. Times mean this only in the
/// folder in which the build was made, since copying changes them.
void markCuredRuns(Build &build, const Sources &sources);

} // namespace buildscope
