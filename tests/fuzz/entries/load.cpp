// The whole load is far slower than a reader, but also reaches what is made of the readers' results. Its seeds are
// all that the other entries have found.

#include "core/export/BuildJson.h"
#include "core/load/LoadSnapshot.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void loadWhole(const QByteArray &input)
{
    const MemoryFiles tree = test::treeOf(input);
    const LoadResult result =
        tree.paths().isEmpty() ? loadSnapshot({.path = u"input"_s, .bytes = input}) : loadSnapshot(tree, u"build"_s);
    // Writing the JSON follows every origin and every link.
    if (result.snapshot)
        buildJson(*result.snapshot);
}

} // namespace

REGISTER_FUZZ_ENTRY(load, loadWhole)
