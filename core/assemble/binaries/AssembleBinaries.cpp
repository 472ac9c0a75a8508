#include "core/assemble/binaries/AssembleBinaries.h"

namespace buildscope {

BuildBinaries assembleBinaries(const Build &, Sources &)
{
    return {};
}

} // namespace buildscope
