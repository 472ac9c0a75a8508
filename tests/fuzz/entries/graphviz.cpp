// Seed: ninja targets.dot

#include "core/readers/GraphvizReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(graphviz, test::onEachFile(readGraphviz))
