// Seed: project/resources/examples/* configure.log

#include "core/readers/log/LogReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(log, test::onEachFile([](const SourceText &text) { readLog(text); }))
