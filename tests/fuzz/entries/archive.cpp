// Raw seeds: ninja seed.tar
// Raw seeds: project/tests/fixtures pack-*.zip

#include "core/input/Archive.h"
#include "core/load/Pack.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void readArchive(const QByteArray &input)
{
    if (const std::optional<Unpacked> archive = unpackArchive(u"input"_s, input, {}))
        readPacks(archive->files, u"input"_s);
}

} // namespace

REGISTER_FUZZ_ENTRY(archive, readArchive)
