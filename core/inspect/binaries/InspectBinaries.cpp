#include "core/inspect/binaries/InspectBinaries.h"

namespace buildscope {

bool holdsBinaries(const QString &)
{
    return false;
}

QByteArray inspectBinaries(const Build &, const BinariesRequest &, const Progress &)
{
    return "Buildscope binaries 1\n";
}

} // namespace buildscope
