#include "core/assemble/Disk.h"

namespace buildscope {

DiskFacts inspectDisk(const Build &)
{
    return {};
}

void addDiskFacts(Build &build, const DiskFacts &facts)
{
    build.disk = facts;
}

} // namespace buildscope
