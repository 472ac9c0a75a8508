#pragma once

#include "core/analysis/Snapshot.h"
#include "core/input/Progress.h"
#include "core/load/LocalSource.h"

namespace buildscope {

// The project's CMake code, as it is on this machine now. The functions that read it block.

/// Whether the build was made on this machine, or its paths were asked to be checked here.
bool isProjectHere(const Snapshot &snapshot);

/// The file is relative to the source folder, or absolute.
LocalSource readProjectCode(const Snapshot &snapshot, const QString &file);

/// The lines, other than comments, that have this word in the project's files that the configure read.
QList<StackFrame> findInProjectCode(const Snapshot &snapshot, const QString &word, const Progress &progress = {});

} // namespace buildscope
