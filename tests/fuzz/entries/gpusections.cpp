// Raw seeds: project/tests/fixtures/binaries *.bin

#include "core/inspect/binaries/GpuSections.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void readBothGpuSections(const QByteArray &input)
{
    readCudaSection(ByteRange(input));
    readHipSection(ByteRange(input));
}

} // namespace

REGISTER_FUZZ_ENTRY(gpusections, readBothGpuSections)
