#pragma once

#include "core/model/Tool.h"

namespace buildscope {

/// The version that a tool's headers or version files on this machine state; empty if none does. MPI's follows the
/// name of the implementation: "Open MPI 4.1.4".
QString installedVersion(const Tool &tool);

} // namespace buildscope
