#include "core/analysis/time/TimeSummary.h"

#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

template <class NameOf>
QList<TimeGroup> timeGroups(const BuildTime &time, const QList<StepId> &steps, NameOf nameOf)
{
    QHash<QString, TimeGroup> byName;
    for (const StepId step : steps) {
        TimeGroup &group = byName[nameOf(time.steps.at(step))];
        group.duration += time.duration(step);
        group.steps.append(step);
    }
    for (auto group = byName.begin(); group != byName.end(); ++group)
        group->name = group.key();
    return sortedBy(byName.values(), [](const TimeGroup &group) { return std::pair(-group.duration, group.name); });
}

} // namespace

TimeSummary summarizeTime(const BuildTime &time)
{
    TimeSummary summary{.mainRun = mainRun(time)};
    if (summary.mainRun < 0)
        return summary;
    const StepOrder order(time);
    const QList<bool> isDefault = order.builtByDefault();
    QList<Milliseconds> durations(time.steps.size(), didNotRun);
    for (StepId step = 0; step < time.steps.size(); ++step) {
        if (const StepRecord *record = time.latest(step)) {
            durations[step] = record->duration;
            summary.steps.append(step);
            summary.work += record->duration;
        } else if (isDefault.at(step) && time.steps.at(step).isWork()) {
            ++summary.untimedSteps;
        }
    }
    summary.steps = slowestFirst(time, summary.steps);
    summary.targets = timeByTarget(time, summary.steps);
    if (time.hasInputs)
        summary.criticalPath = order.criticalPath(durations);
    summary.run = summarizeRun(time, order, summary.mainRun);
    return summary;
}

QList<TimeGroup> timeByFolder(const BuildTime &time, const QList<StepId> &steps)
{
    QList<StepId> compiles = steps;
    compiles.removeIf([&time](StepId step) { return time.steps.at(step).source < 0; });
    QHash<QString, QString> shortByFolder;
    return timeGroups(time, compiles, [&](const Step &step) {
        QString &name = shortByFolder[parentFolder(time.paths.at(step.source))];
        if (name.isEmpty())
            name = parentFolder(time.shortPath(step.source));
        return name.isEmpty() ? u"."_s : name;
    });
}

QList<TimeGroup> timeByTarget(const BuildTime &time, const QList<StepId> &steps)
{
    return timeGroups(time, steps, [](const Step &step) { return step.target; });
}

QList<StepId> slowestFirst(const BuildTime &time, QList<StepId> steps)
{
    QList<std::pair<Milliseconds, StepId>> keyed;
    for (const StepId step : std::as_const(steps))
        keyed.append({-time.duration(step), step});
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, steps.begin(), [](const auto &each) { return each.second; });
    return steps;
}

QString otherRunsRemark(const BuildTime &time, const TimeSummary &summary)
{
    const auto others =
        std::ranges::count_if(summary.steps, [&](StepId step) { return time.latest(step)->run != summary.mainRun; });
    QStringList remarks;
    if (others > 0) {
        remarks.append(counted(others, tr("%1 step was last built in another run, and the lists use that time."),
                               tr("%1 steps were last built in other runs, and the lists use those times.")));
    }
    if (summary.untimedSteps > 0) {
        remarks.append(counted(summary.untimedSteps, tr("%1 more step has no time, as it was not built."),
                               tr("%1 more steps have no time, as they were not built.")));
    }
    return remarks.join(u' ');
}

} // namespace buildscope
