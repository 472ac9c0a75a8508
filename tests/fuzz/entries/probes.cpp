// Seed: project/tests/fixtures/lookups CMakeConfigureLog.yaml
// Seed: source CMakeConfigureLog.yaml
// Seed: ninja CMakeFiles/CMake[EC]*[gl]

#include "core/readers/ConfigureLogReader.h"
#include "core/readers/LookupReader.h"
#include "core/readers/ProbeLogReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(probes, test::onEachFile(readConfigureLog, readLookups, readProbeLog))
