#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/model/time/BuildTime.h"

namespace buildscope {

/// The steps of an assembled build and their times. The headers that each step read can number millions, so they are
/// loaded only on request.
BuildTime assembleTime(const Build &build, Sources &sources, bool withHeaders);

} // namespace buildscope
