#pragma once

#include "core/load/OpenedInput.h"

namespace buildscope {

/// Adds to an assembled build the parts that are asked for, and any that the input consists of. Returns which it added.
LoadParts assembleParts(Build &build, Sources &sources, const OpenedInput &input, const LoadRequest &request);

} // namespace buildscope
