#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Sets the name, versions, generator and folders from the cache or else the logs. Later steps fill what stays empty.
void addIdentity(Build &build);

} // namespace buildscope
