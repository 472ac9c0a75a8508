#pragma once

#include "core/load/Snapshot.h"

namespace buildscope {

/// One finding for a terminal: title, detail, fix, evidence and followers. Its commands are never wrapped.
QString findingText(const Snapshot &snapshot, const Finding &finding, int width);

/// "1 error, 2 warnings and 1 note", or "No problems found".
QString findingsTally(const QList<Finding> &findings);

/// What `check` prints: the findings, the read issues and a closing tally.
QString checkText(const Snapshot &snapshot, const QList<Finding> &findings, int width);

} // namespace buildscope
