#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/time/Impact.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/analysis/time/TimeWording.h"

#include <QColor>

namespace buildscope {

class Theme;

/// What the Time view shows of one snapshot. It is worked out off the UI thread, and never changes.
struct TimeFacts {
    /// The snapshot must have its times.
    TimeFacts(SnapshotPtr shown, const Progress &progress);

    SnapshotPtr snapshot;
    const BuildTime &time;
    TimeSummary summary;
    QList<TimeGroup> folders;
    ImpactIndex impact;
    QList<FileCost> costliestHeaders;
    QList<CostList> configureCosts;
    QList<CostList> compilerCosts;
    QList<int> targetRanks; ///< For each step, the place of its target among the slowest. -1 if it has none.
};

using TimeFactsPtr = std::shared_ptr<const TimeFacts>;

/// The most files that are listed by what a change to them costs.
constexpr qsizetype mostCostlyFiles = 200;

/// Colours repeat after this many targets.
constexpr int targetColourCount = 12;

/// A colour on which plain text is legible. Grey for the rank -1.
QColor targetColour(int rank, const Theme &theme);

} // namespace buildscope
