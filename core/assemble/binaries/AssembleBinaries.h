#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/model/binaries/BuildBinaries.h"

namespace buildscope {

/// Reads the source that inspectBinaries() wrote. Without one, the result's input is None.
BuildBinaries assembleBinaries(const Build &build, Sources &sources);

} // namespace buildscope
