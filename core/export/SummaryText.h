#pragma once

#include "core/analysis/summary/BuildSummary.h"

namespace buildscope {

/// What `show` prints: the overview, for a terminal of this width.
QString summaryText(const Snapshot &snapshot, int width);

/// The first of the features that are on, or off. Empty if there are none.
QString featureLine(const BuildSummary &summary, bool on);

/// The title, and the first place that says so.
QString findingLine(const Snapshot &snapshot, const Finding &finding);

/// "CMakeCache.txt:12: " and the message.
QString readIssueText(const Snapshot &snapshot, const ReadIssue &issue);

} // namespace buildscope
