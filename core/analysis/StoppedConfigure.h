#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// Whether the last configure is known to have failed before it had read the whole project. Its cache then lacks
/// whatever comes after the error.
bool configureStopped(const Snapshot &snapshot);

} // namespace buildscope
