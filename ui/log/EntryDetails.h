#pragma once

#include "core/analysis/LogOutline.h"
#include "ui/common/Html.h"

namespace buildscope {

/// The action of the link that opens one run of several as a build of its own.
inline constexpr QStringView openRunAction = u"open-run";

Html runDetails(const Snapshot &snapshot, qsizetype index);
/// An entry's full text, its call stack, and links to what other views say of it.
Html entryDetails(const Snapshot &snapshot, const OutlineEntry &entry);

} // namespace buildscope
