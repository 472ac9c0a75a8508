#pragma once

#include "core/analysis/Snapshot.h"
#include "core/layout/Picture.h"

namespace buildscope {

/// The graphs of two builds in one picture.
struct DifferencePicture {
    Picture picture; ///< Empty when nothing differs or nothing can be compared.
    QString caption; ///< The counts, or why there is no picture.
};

/// Marks the targets and links that came or went. Targets that no change touches are folded into one box, and so are
/// the least connected of the changed ones, where there are too many to read. A box's key is its name in a comparison.
DifferencePicture differencePicture(const SnapshotPtr &baseline, const SnapshotPtr &other);

} // namespace buildscope
