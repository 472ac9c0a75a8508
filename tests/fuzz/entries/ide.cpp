// Seed: project/tests/fixtures/ide/visual-studio Grove.sln core/roots.vcxproj tools/pick.vcxproj
// Seed: project/tests/fixtures/ide/visual-studio Grove.slnx core/trunk.vcxproj ZERO_CHECK.vcxproj
// Seed: project/tests/fixtures/ide/xcode Grove.xcodeproj/project.pbxproj CMakeScripts/ReRunCMake.make

#include "core/readers/ide/SolutionReader.h"
#include "core/readers/ide/VcxProjectReader.h"
#include "core/readers/ide/XcodeReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(ide, test::onEachFile(
                             readXcodeConfigureInputs, [](const SourceText &text) { readXcodeProject(text, {}); },
                             readSolution, [](const SourceText &text) { readVcxProject(text, {}); }))
