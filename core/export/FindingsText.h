#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

class Baseline;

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

/// "How far it got: configure succeeded, compile failed." Empty if no log shows that.
QString phasesText(const Build &build);

/// "Fix:" for the finding's first remedy and "Alternative:" for the others.
QString remedyLabel(const Finding &finding, qsizetype index);

/// The remedy's text, and a warning if its command cannot be pasted as it is.
QString remedySentences(const Remedy &remedy);

/// The label and the text, and then the command on a line of its own, never wrapped, so that it can be copied.
QString remedyText(const QString &label, const Remedy &remedy, int width);

/// The tally as a sentence, unless nothing in the input could be checked.
QString checkHeadline(const Snapshot &snapshot, const QList<Finding> &findings);

/// The findings in full, each followed by a blank line, and then the read issues.
QString findingsText(const Snapshot &snapshot, const QList<Finding> &findings, int width);

/// What `check` prints: the new findings, the read issues, the findings that the baseline knows, a tally and the scope.
QString checkText(const Snapshot &snapshot, const QList<Finding> &findings, int width,
                  const Baseline *baseline = nullptr, const QStringList &metConditions = {});

} // namespace buildscope
