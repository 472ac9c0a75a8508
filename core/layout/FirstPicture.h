#pragma once

#include "core/analysis/Snapshot.h"
#include "core/layout/Picture.h"

namespace buildscope {

struct FirstPicture {
    Picture picture;
    QStringList leftOut; ///< "31 implied links", "12 tests".
};

/// The picture that the Graph view opens with: grouped and reduced until it is readable.
FirstPicture firstPicture(const SnapshotPtr &snapshot);

} // namespace buildscope
