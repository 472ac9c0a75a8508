#pragma once

#include "core/analysis/Snapshot.h"
#include "core/input/MemoryFiles.h"

namespace buildscope::test {

/// tests/fixtures/timed, as a pack would carry it. On two jobs and in 34 s, it generates ops.h, compiles the library
/// core with its slow gemm.c, and links app. The target bench is not built by default.
MemoryFiles timedBuildFiles();

/// With the times and the headers. Ends the test program if the files cannot be loaded.
SnapshotPtr loadWithTimes(const MemoryFiles &files);

} // namespace buildscope::test
