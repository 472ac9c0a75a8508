#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/flags/FlagSelection.h"

#include <functional>

namespace buildscope {

/// Writes the document in pieces, with one line for each unit: that of a large build has hundreds of megabytes.
void writeFlagsJson(const Snapshot &snapshot, const FlagSelection &selection,
                    const std::function<void(const QString &)> &write);

} // namespace buildscope
