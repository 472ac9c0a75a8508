#pragma once

#include "core/analysis/summary/BuildSummary.h"

namespace buildscope {

/// What `show` prints: the overview, for a terminal of this width.
QString summaryText(const Snapshot &snapshot, int width);

/// The first of the features that are on, or off. Empty if there are none.
QString featureLine(const BuildSummary &summary, bool on);

} // namespace buildscope
