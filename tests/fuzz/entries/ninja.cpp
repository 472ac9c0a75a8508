// Seed: ninja build.ninja

#include "core/readers/NinjaReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(ninja, test::onEachFile([](const SourceText &text) { readNinja({text}, {}, {}); }))
