#pragma once

#include "core/analysis/time/RunSummary.h"

namespace buildscope {

/// The steps of one target or folder.
struct TimeGroup {
    QString name; ///< Empty for the steps without a target.
    Milliseconds duration = 0;
    QList<StepId> steps; ///< The slowest first.
};

/// Where a build's time goes, by the latest record of each step. Every list has the slowest first.
struct TimeSummary {
    QList<StepId> steps; ///< Those with a record.
    Milliseconds work = 0; ///< Their sum.
    int untimedSteps = 0; ///< Those of the default target that have no record.
    QList<TimeGroup> targets;
    StepChain criticalPath; ///< In the order of building. Empty if it is not known what the steps wait for.
    int mainRun = -1; ///< -1 if no times are recorded.
    RunSummary run; ///< Of the main run.
};

TimeSummary summarizeTime(const BuildTime &time);

/// The compile steps among these, by the folder of their source file.
QList<TimeGroup> timeByFolder(const BuildTime &time, const QList<StepId> &steps);
QList<TimeGroup> timeByTarget(const BuildTime &time, const QList<StepId> &steps);

QList<StepId> slowestFirst(const BuildTime &time, QList<StepId> steps);

/// Says how many steps were last built in other runs than the main one, or in none. Empty if there are no such steps.
QString otherRunsRemark(const BuildTime &time, const TimeSummary &summary);

} // namespace buildscope
