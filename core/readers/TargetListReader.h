#pragma once

#include "core/readers/GeneratedBuild.h"
#include "core/readers/Parsed.h"

namespace buildscope {

// These two files name a build's targets and their folders, but neither types nor links.

/// Reads CMakeFiles/Makefile.cmake, which also lists the files that the configure read and wrote.
Parsed<GeneratedBuild> readMakefileManifest(const SourceText &text);

/// Reads CMakeFiles/TargetDirectories.txt. The folder that holds all the others is the build folder.
Parsed<GeneratedBuild> readTargetDirectories(const SourceText &text);

} // namespace buildscope
