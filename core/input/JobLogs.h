#pragma once

#include "core/input/Sources.h"

namespace buildscope {

/// Whether a folder holds the steps of a CI job, as GitHub Actions saves them: "1_Set up job.txt", "2_Configure.txt".
bool holdsJobSteps(const FileSet &files, const QString &folder);

/// Takes in each job of a saved CI run as one log. Failed jobs come last, since the last run decides the outcome.
void addJobLogs(Sources &sources);

} // namespace buildscope
