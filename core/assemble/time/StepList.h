#pragma once

#include "core/model/time/BuildTime.h"
#include "core/readers/time/PathTable.h"

namespace buildscope {

/// The steps of a build while they are gathered, and which of them writes each file.
class StepList
{
public:
    StepList(BuildTime &time, PathTable &paths);

    BuildTime &time() { return m_time; }
    PathTable &paths() { return m_paths; }

    /// An output that another step has already stays that step's.
    StepId add(Step step);
    void addOutput(StepId step, PathId output);
    /// -1 if no step writes it.
    StepId producer(PathId path) const { return m_producers.value(path, -1); }

    /// Makes the record the latest of its step.
    void addRecord(const StepRecord &record);

private:
    void claim(PathId output, StepId step);

    BuildTime &m_time;
    PathTable &m_paths;
    QList<StepId> m_producers;
};

} // namespace buildscope
