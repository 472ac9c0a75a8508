#include "core/assemble/time/AssembleTime.h"

namespace buildscope {

BuildTime assembleTime(const Build &build, Sources & /*sources*/, bool /*withHeaders*/)
{
    return {.sourceFolder = build.sourceFolder, .buildFolder = build.buildFolder};
}

} // namespace buildscope
