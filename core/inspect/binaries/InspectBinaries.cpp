#include "core/inspect/binaries/InspectBinaries.h"

#include "core/inspect/binaries/BinariesText.h"
#include "core/inspect/binaries/Inspection.h"

namespace buildscope {

QByteArray inspectBinaries(const Build &build, const BinariesRequest &request, const Progress &progress)
{
    LoaderSettings settings = LoaderSettings::ofThisMachine();
    settings.libraryPath = request.libraryPath.value_or(settings.libraryPath);
    BinaryStore store;
    const BinaryList list = listBinaries(build, request.path, store, progress);
    return binariesText(Inspection(build, list, store, settings).run(progress), list.issues).toUtf8();
}

} // namespace buildscope
