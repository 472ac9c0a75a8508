#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/explain/Namesakes.h"

namespace buildscope {

/// What `explain` prints: a block for each of them.
QString explainText(const SnapshotPtr &snapshot, const Namesakes &namesakes, int width);

} // namespace buildscope
