#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// A short description of the build, to paste into a bug report. It redacts nothing itself.
QString summaryMarkdown(const Snapshot &snapshot);

} // namespace buildscope
