#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// How each file of an assembled build is compiled, in the configuration that its graph describes.
BuildFlags assembleFlags(const Build &build, Sources &sources);

} // namespace buildscope
