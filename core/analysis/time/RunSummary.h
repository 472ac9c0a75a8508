#pragma once

#include "core/analysis/time/CriticalPath.h"
#include "core/analysis/time/RunLayout.h"

namespace buildscope {

/// How one run went.
struct RunSummary {
    RunLayout layout;
    StepChain criticalPath; ///< Among the run's own steps. Empty if it is not known what they wait for.
    QString facts; ///< "412 steps took 6 min 40 s on 8 jobs."
    QString limit; ///< One sentence on what kept it from being quicker.
};

RunSummary summarizeRun(const BuildTime &time, const StepOrder &order, int run);

/// "2026-03-14 09:26 UTC", or empty if the records do not tell.
QString runDate(const BuildRun &run);

} // namespace buildscope
