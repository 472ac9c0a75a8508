// Seed: ninja CMakeCache.txt build.ninja .ninja_log
// Seed: ninja .ninja_log configure-trace.json
// Seed: make CMakeCache.txt CMakeFiles/Makefile2 CMakeFiles/*.dir/build.make CMakeFiles/*.dir/*.d
// Seed: project/tests/fixtures/timed build.ninja ninja-log.txt buildscope-headers.txt buildscope-time-traces.txt

#include "core/export/time/TimeJson.h"
#include "core/export/time/TimeText.h"
#include "core/load/LoadSnapshot.h"
#include "core/readers/time/SnippetReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

/// The readers' results index into each other, so they are also put together and used.
void readAndShowTimes(const QByteArray &input)
{
    test::onEachFile(readSnippet)(input);
    const SnapshotPtr snapshot = loadSnapshot(test::treeOf(input), u"fuzz"_s, {}, LoadPart::Headers).snapshot;
    if (!snapshot)
        return;
    const ImpactIndex index(*snapshot->build.time);
    const QList<FileCost> headers = index.costliestFiles(3);
    timeText(*snapshot, headers, {});
    timeJsonText(*snapshot, headers);
    traceJson(index.time());
    impactText(*snapshot, index, headers.value(0).rebuild, {}, {});
}

} // namespace

REGISTER_FUZZ_ENTRY(times, readAndShowTimes)
