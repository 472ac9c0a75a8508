#pragma once

#include "core/model/binaries/BuildBinaries.h"

namespace buildscope {

/// Writes what was found as lines of tab-separated fields, which readBinariesText() reads. docs/internals/loader.md
/// describes the format.
QString binariesText(const BuildBinaries &binaries, const QStringList &issues);

} // namespace buildscope
