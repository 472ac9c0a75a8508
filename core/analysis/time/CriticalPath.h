#pragma once

#include "core/model/time/BuildTime.h"

namespace buildscope {

/// Steps that each wait for the one before.
struct StepChain {
    QList<StepId> steps; ///< Without those that did not run.
    Milliseconds duration = 0;
};

/// In place of a duration: the step did not run, though others may wait for each other through it.
constexpr Milliseconds didNotRun = -1;

/// Knows what each step waits for, and so which chain of steps no number of jobs can shorten.
class StepOrder
{
public:
    /// Keeps a reference to the steps.
    explicit StepOrder(const BuildTime &time);

    /// -1 if no step writes the file.
    StepId producer(PathId path) const { return m_producers.at(path); }

    /// The chain with the greatest sum of these durations, which are by StepId.
    StepChain criticalPath(const QList<Milliseconds> &durations) const;

    /// For each step, whether the build tool runs it when it is given no target.
    QList<bool> builtByDefault() const;

private:
    /// The steps that lead to these, each after all that it waits for. A cycle is cut where it closes.
    QList<StepId> inOrderUpTo(const QList<StepId> &goals) const;

    const BuildTime &m_time;
    QList<StepId> m_producers;
    QList<StepId> m_order;
};

} // namespace buildscope
