#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// Above a file that was read: its name and kind, and what is wrong with it or with this line of it.
Html sourceHeading(const Snapshot &snapshot, Origin origin);

/// Above a file that the configure read: its path, what is said of it, and where the build lists it.
Html inputHeading(const Snapshot &snapshot, const QString &path, Origin listedAt, const Html &remark);

} // namespace buildscope
