#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// One short label for each build, no two alike: "Torch · Release" or "ci.log · run 3" where that is enough, and
/// otherwise the part of the path that tells builds of one name apart.
QStringList distinctLabels(const QList<SnapshotPtr> &builds);

} // namespace buildscope
