#include "core/assemble/flags/AssembleFlags.h"

namespace buildscope {

BuildFlags assembleFlags(const Build &build, Sources & /*sources*/)
{
    return {.configuration = build.buildType};
}

} // namespace buildscope
