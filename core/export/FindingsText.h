#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// The title, and the first place that says so.
QString findingLine(const Snapshot &snapshot, const Finding &finding);

/// "CMakeCache.txt:12: " and the message.
QString readIssueText(const Snapshot &snapshot, const ReadIssue &issue);

/// "1 error, 2 warnings and 1 note", or "No problems found".
QString findingsTally(const QList<Finding> &findings);

/// "37 packages with 39 NOTFOUND entries: 1 degrading, 15 harmless, 21 found". Empty when nothing was looked for.
QString packagesTally(const Build &build);

/// What the findings rest on and what they cannot see, a sentence each.
QStringList checkScope(const Snapshot &snapshot);

/// What `check` prints: the findings, the read issues, a tally and the scope.
QString checkText(const Snapshot &snapshot, const QList<Finding> &findings, int width);

} // namespace buildscope
