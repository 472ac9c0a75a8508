// Raw seeds: project/tests/fixtures/binaries *.txt

#include "core/export/binaries/LoadsJson.h"
#include "core/export/binaries/LoadsText.h"
#include "core/inspect/binaries/InspectBinaries.h"
#include "core/load/LoadSnapshot.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

/// The text that a pack carries, through the rules to both outputs of `loads`.
void explainBinariesText(const QByteArray &input)
{
    const SnapshotPtr snapshot = loadSnapshot({.path = binariesSourceName, .bytes = input}).snapshot;
    if (snapshot && snapshot->build.binaries) {
        loadsText(*snapshot, 100);
        loadsJson(*snapshot);
    }
}

} // namespace

REGISTER_FUZZ_ENTRY(binaries, explainBinariesText)
