#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// Marks the flags of the set that others override, and works out its effect. Without an option for it, the
/// optimisation is left unknown.
void findWinningFlags(FlagSet &set);

} // namespace buildscope
