#include "core/analysis/time/RunSummary.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/model/Wording.h"

#include <QDateTime>
#include <QMap>
#include <QTimeZone>

#include <algorithm>

namespace buildscope {
namespace {

/// The time during which exactly one step ran, and the step with most of it.
struct TimeAlone {
    Milliseconds duration = 0;
    StepId mostlyIn = -1;
};

TimeAlone timeAlone(const BuildTime &time, const BuildRun &run)
{
    struct Change {
        Milliseconds when;
        int sign;
        StepId step;
    };
    QList<Change> changes;
    for (const int index : run.records) {
        const StepRecord &record = time.records.at(index);
        changes.append({record.start, 1, record.step});
        changes.append({record.end(), -1, record.step});
    }
    std::ranges::sort(changes, {}, &Change::when);

    TimeAlone alone;
    QList<Milliseconds> byStep(time.steps.size());
    int running = 0;
    qint64 sumOfIds = 0; // While one step runs, this is its id.
    Milliseconds now = 0;
    for (const Change &change : std::as_const(changes)) {
        if (running == 1 && change.when > now) {
            byStep[sumOfIds] += change.when - now;
            alone.duration += change.when - now;
        }
        now = change.when;
        running += change.sign;
        sumOfIds += qint64(change.sign) * change.step;
    }
    alone.mostlyIn = static_cast<StepId>(std::ranges::max_element(byStep) - byStep.begin());
    return alone;
}

QString busiestTarget(const BuildTime &time, const BuildRun &run, Milliseconds work)
{
    QMap<QString, Milliseconds> byTarget;
    for (const int index : run.records)
        byTarget[time.steps.at(time.records.at(index).step).target] += time.records.at(index).duration;
    const auto busiest = std::max_element(byTarget.cbegin(), byTarget.cend());
    if (busiest.key().isEmpty() || byTarget.size() < 2 || busiest.value() < work / 10)
        return {};
    return tr(", %1 of it for %2").arg(percentText(busiest.value(), work), busiest.key());
}

QString chainText(const BuildTime &time, const StepChain &chain, const QList<Milliseconds> &durations)
{
    const StepId longest = *std::ranges::max_element(chain.steps, {}, [&](StepId step) { return durations.at(step); });
    return tr("%1, and its longest step is %2 (%3)")
        .arg(durationText(chain.duration), stepLabel(time, longest), durationText(durations.at(longest)));
}

QString limitOfRun(const BuildTime &time, const BuildRun &run, const RunSummary &summary,
                   const QList<Milliseconds> &durations)
{
    const Milliseconds wall = summary.layout.wall();
    const int jobs = summary.layout.jobs();
    const StepChain &chain = summary.criticalPath;
    const auto fills = [wall](Milliseconds part, double share) { return toSeconds(part) >= share * toSeconds(wall); };
    Milliseconds work = 0;
    for (const int index : run.records)
        work += time.records.at(index).duration;

    if (run.records.size() == 1)
        return tr("Its only step was %1.").arg(stepLabel(time, time.records.at(run.records.first()).step));
    if (!chain.steps.isEmpty() && fills(chain.duration, 0.8))
        return tr("More jobs would hardly help: the critical path takes %1.").arg(chainText(time, chain, durations));
    const QString atBest =
        chain.steps.isEmpty()
            ? QString()
            : tr("; with enough jobs it could take as little as %1").arg(durationText(chain.duration));
    if (jobs == 1)
        return tr("The steps ran one at a time%1.").arg(atBest);
    if (const TimeAlone alone = timeAlone(time, run); fills(alone.duration, 0.25)) {
        return tr("For %1 of that time only one step was running, chiefly %2.")
            .arg(percentText(alone.duration, wall), stepLabel(time, alone.mostlyIn));
    }
    if (!chain.steps.isEmpty() && fills(chain.duration, 0.6))
        return tr("The main limit is the critical path, which takes %1.").arg(chainText(time, chain, durations));
    if (fills(work / jobs, 0.7)) {
        return tr("The jobs were kept busy, so the limit is the amount of work%1%2.")
            .arg(busiestTarget(time, run, work), atBest);
    }
    return tr("On average only %1 of the jobs were busy, while other steps waited for their inputs.")
        .arg(toSeconds(work) / toSeconds(wall), 0, 'f', 1);
}

} // namespace

RunSummary summarizeRun(const BuildTime &time, const StepOrder &order, int run)
{
    const QList<int> &records = time.runs.at(run).records;
    QList<Milliseconds> durations(time.steps.size(), didNotRun);
    for (const int index : records)
        durations[time.records.at(index).step] = time.records.at(index).duration;

    RunSummary summary{layOutRun(time, run), time.hasInputs ? order.criticalPath(durations) : StepChain()};
    summary.facts = tr("%1 took %2 on %3.")
                        .arg(stepCount(records.size()), durationText(summary.layout.wall()),
                             counted(summary.layout.jobs(), tr("%1 job"), tr("%1 jobs")));
    summary.limit = limitOfRun(time, time.runs.at(run), summary, durations);
    return summary;
}

QString runDate(const BuildRun &run)
{
    return run.began ? QDateTime::fromMSecsSinceEpoch(*run.began, QTimeZone::utc()).toString(u"yyyy-MM-dd HH:mm t")
                     : QString();
}

} // namespace buildscope
