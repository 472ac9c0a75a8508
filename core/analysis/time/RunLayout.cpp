#include "core/analysis/time/RunLayout.h"

#include <algorithm>
#include <queue>

namespace buildscope {

RunLayout layOutRun(const BuildTime &time, int run)
{
    using BusyLane = std::pair<Milliseconds, qsizetype>; // Until when, and which.
    std::priority_queue<BusyLane, std::vector<BusyLane>, std::greater<>> busy;
    std::priority_queue<qsizetype, std::vector<qsizetype>, std::greater<>> idle;
    RunLayout layout;
    for (const int index : time.runs.at(run).records) {
        const StepRecord &record = time.records.at(index);
        if (layout.lanes.isEmpty())
            layout.start = record.start;
        for (; !busy.empty() && busy.top().first <= record.start; busy.pop())
            idle.push(busy.top().second);
        if (idle.empty()) {
            idle.push(layout.lanes.size());
            layout.lanes.emplace_back();
        }
        layout.lanes[idle.top()].append(index);
        busy.emplace(record.end(), idle.top());
        idle.pop();
        layout.end = std::max(layout.end, record.end());
    }
    return layout;
}

int mainRun(const BuildTime &time)
{
    if (time.runs.isEmpty())
        return -1;
    QList<Milliseconds> held(time.runs.size());
    for (StepId step = 0; step < time.steps.size(); ++step) {
        if (const StepRecord *record = time.latest(step))
            held[record->run] += record->duration + 1;
    }
    return static_cast<int>(std::ranges::max_element(held) - held.begin());
}

} // namespace buildscope
