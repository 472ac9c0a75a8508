#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// What `loads` prints: each binary with its libraries and GPU code, the findings and a summary. Where there are
/// several binaries, the system's libraries are only counted, and copies that lost are not named. The snapshot must
/// have the binaries part.
QString loadsText(const Snapshot &snapshot, int width);

} // namespace buildscope
