// Raw seeds: ninja .ninja_deps
// Raw seeds: make CMakeFiles/*.dir/*.d
// Raw seeds: project/tests/fixtures/timed clang-trace.json

#include "core/inspect/time/HeaderList.h"
#include "core/inspect/time/TraceTotals.h"
#include "core/readers/time/HeaderListReader.h"
#include "core/readers/time/TraceTotalsReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

/// Takes the input for each of the files that lie beside the objects.
void writeDownAndReadBack(const QByteArray &input)
{
    const MemoryFiles files{{u".ninja_deps"_s, input}, {u"a.o.d"_s, input}, {u"a.json"_s, input}};
    PathTable paths(u"/build"_s);
    readHeaderList({u"headers"_s, writeHeaderList(files, {u"a.o.d"_s}, {})}, paths);
    readTraceTotals({u"traces"_s, writeTraceTotals(files, {u"a.json"_s}, {})});
}

} // namespace

REGISTER_FUZZ_ENTRY(headerdeps, writeDownAndReadBack)
