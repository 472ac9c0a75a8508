#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Sets the commands after which the build folder would tell more than it does now.
void addSuggestions(Build &build, bool hasReply);

} // namespace buildscope
