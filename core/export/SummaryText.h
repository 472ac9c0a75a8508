#pragma once

#include "core/analysis/summary/BuildSummary.h"

namespace buildscope {

/// What `show` prints: the overview, for a terminal of this width.
QString summaryText(const Snapshot &snapshot, int width);

/// For each list of features that has any: "changed", "choices", "on" or "off", and the first few of them.
QList<std::pair<QString, QString>> featureLines(const BuildSummary &summary);

} // namespace buildscope
