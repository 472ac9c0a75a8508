#include "core/assemble/time/StepList.h"

namespace buildscope {

StepList::StepList(BuildTime &time, PathTable &paths)
    : m_time(time)
    , m_paths(paths)
{
}

StepId StepList::add(Step step)
{
    const auto id = static_cast<StepId>(m_time.steps.size());
    for (const PathId output : std::as_const(step.outputs))
        claim(output, id);
    m_time.steps.append(std::move(step));
    return id;
}

void StepList::addOutput(StepId step, PathId output)
{
    claim(output, step);
    m_time.steps[step].outputs.append(output);
}

void StepList::addRecord(const StepRecord &record)
{
    m_time.steps[record.step].latestRecord = static_cast<int>(m_time.records.size());
    m_time.records.append(record);
}

void StepList::claim(PathId output, StepId step)
{
    while (m_producers.size() <= output)
        m_producers.append(-1);
    if (m_producers.at(output) < 0)
        m_producers[output] = step;
}

} // namespace buildscope
