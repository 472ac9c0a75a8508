#pragma once

#include "core/export/Json.h"

namespace buildscope {

/// What `loads --format json` prints. The snapshot must have the binaries part.
QJsonObject loadsJson(const Snapshot &snapshot);

} // namespace buildscope
