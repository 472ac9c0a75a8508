#include "core/analysis/time/CriticalPath.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace buildscope {
namespace {

/// Counts through both kinds of input. -1 after the last.
PathId inputAt(const Step &step, qsizetype index)
{
    return index < step.inputs.size() ? step.inputs.at(index)
                                      : step.orderOnlyInputs.value(index - step.inputs.size(), -1);
}

} // namespace

StepOrder::StepOrder(const BuildTime &time)
    : m_time(time)
    , m_producers(time.paths.size(), -1)
{
    QList<StepId> all(time.steps.size());
    std::iota(all.begin(), all.end(), 0);
    for (const StepId step : std::as_const(all)) {
        for (const PathId output : time.steps.at(step).outputs) {
            if (m_producers.at(output) < 0)
                m_producers[output] = step;
        }
    }
    m_order = inOrderUpTo(all);
}

StepChain StepOrder::criticalPath(const QList<Milliseconds> &durations) const
{
    // Of two chains that take equally long, the one with more steps wins, so that steps of 0 ms are not dropped.
    using Length = std::pair<Milliseconds, int>;
    QList<Length> longest(m_time.steps.size());
    QList<StepId> previous(m_time.steps.size(), -1);
    for (const StepId step : m_order) {
        Length before;
        for (qsizetype index = 0; inputAt(m_time.steps.at(step), index) >= 0; ++index) {
            const StepId other = producer(inputAt(m_time.steps.at(step), index));
            if (other >= 0 && longest.at(other) > before) {
                before = longest.at(other);
                previous[step] = other;
            }
        }
        const Milliseconds own = durations.at(step);
        longest[step] = own == didNotRun ? before : Length{before.first + own, before.second + 1};
    }
    if (longest.isEmpty())
        return {};

    const auto last = std::ranges::max_element(std::as_const(longest));
    StepChain chain{{}, last->first};
    for (auto step = static_cast<StepId>(last - longest.cbegin()); step >= 0; step = previous.at(step)) {
        if (durations.at(step) != didNotRun)
            chain.steps.prepend(step);
    }
    return chain;
}

QList<bool> StepOrder::builtByDefault() const
{
    QList<StepId> goals;
    for (const PathId goal : m_time.defaults) {
        if (producer(goal) >= 0)
            goals.append(producer(goal));
    }
    QList<bool> isBuilt(m_time.steps.size(), goals.isEmpty());
    for (const StepId step : inOrderUpTo(goals))
        isBuilt[step] = true;
    return isBuilt;
}

QList<StepId> StepOrder::inOrderUpTo(const QList<StepId> &goals) const
{
    QList<StepId> order;
    QList<bool> isSeen(m_time.steps.size());
    QList<std::pair<StepId, qsizetype>> stack; // A step, and how many of its inputs are dealt with.
    const auto visit = [&](StepId step) {
        if (step >= 0 && !std::exchange(isSeen[step], true))
            stack.append({step, 0});
    };
    for (const StepId goal : goals) {
        visit(goal);
        while (!stack.isEmpty()) {
            auto &[step, done] = stack.last();
            if (const PathId input = inputAt(m_time.steps.at(step), done++); input >= 0)
                visit(producer(input));
            else
                order.append(stack.takeLast().first);
        }
    }
    return order;
}

} // namespace buildscope
