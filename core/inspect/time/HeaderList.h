#pragma once

#include "core/input/FileSet.h"
#include "core/input/Progress.h"

namespace buildscope {

/// Writes down which files each step read, from .ninja_deps and from those of the depfiles that exist. Empty if there
/// are none. The first is binary and the others are many, so packs carry this text in their place:
///
///     file CMakeFiles/app.dir/main.c.o    The files are numbered from 0.
///     file /src/main.c
///     file /src/app.h
///     reads 0 1-2                         An output, and then the files that its step read.
///     issue .ninja_deps is damaged…       What could not be read.
QString writeHeaderList(const FileSet &files, const QStringList &depfiles, const Progress &progress);

} // namespace buildscope
