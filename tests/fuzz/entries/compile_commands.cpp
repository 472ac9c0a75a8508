// Seed: ninja compile_commands.json

#include "core/readers/flags/CompileCommandsReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(compile_commands, test::onEachFile([](const SourceText &text) { readCompileCommands(text); }))
