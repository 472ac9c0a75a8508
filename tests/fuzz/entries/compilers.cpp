// Seed: ninja CMakeFiles/[0-9]*/CMake*.cmake

#include "core/readers/IdentificationReader.h"
#include "core/readers/SetCommandReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(compilers,
                    test::onEachFile(readSetCommands, [](const SourceText &text) { readIdentifications({text}); }))
