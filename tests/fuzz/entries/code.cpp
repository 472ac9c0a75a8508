// Seed: ninja CMakeFiles/[0-9]*/CMake*.cmake

#include "core/readers/code/DeclarationReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(code, test::onEachFile(readDeclarations, readDeclarationList))
