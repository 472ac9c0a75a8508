// Seed: make CMakeFiles/Makefile* CMakeFiles/TargetDirectories.txt CMakeFiles/*.dir/link.txt CMakeFiles/*.dir/*s.make

#include "core/readers/MakefileReader.h"
#include "core/readers/TargetListReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(makefiles, test::onEachFile(readMakefile2, readBuildMake, readLinkScript, readFlagsMake,
                                                readMakefileManifest, readTargetDirectories))
