// Raw seeds: project/tests/fixtures/binaries *.cache

#include "core/inspect/binaries/LoaderCache.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void searchLoaderCache(const QByteArray &input)
{
    const LoaderCache cache(input);
    cache.find(u"libgreet.so.1"_s, 0x0303);
    cache.pathsOfNamesStartingWith(u"lib"_s, 0x0303);
}

} // namespace

REGISTER_FUZZ_ENTRY(loadercache, searchLoaderCache)
