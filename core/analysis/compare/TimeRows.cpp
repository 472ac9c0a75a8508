#include "core/analysis/compare/SectionRows.h"
#include "core/analysis/time/Duration.h"
#include "core/model/Wording.h"
#include "core/model/time/BuildTime.h"

#include <QMap>

#include <algorithm>
#include <limits>

namespace buildscope {
namespace {

using Change = ComparedCell::Change;

struct SpentTime {
    Milliseconds duration = 0;
    Origin origin;
};

/// A target that is only partly built is left out, since it would look fast.
QMap<QString, SpentTime> timesOfBuiltTargets(const BuildTime &time)
{
    QMap<QString, SpentTime> times;
    QStringList unfinished;
    for (StepId id = 0; id < time.steps.size(); ++id) {
        const Step &step = time.steps.at(id);
        const StepRecord *record = time.latest(id);
        if (record && step.isWork() && !step.target.isEmpty())
            times[step.target] = {times.value(step.target).duration + record->duration, record->origin};
        else if (step.kind == StepKind::Compile)
            unfinished.append(step.target);
    }
    for (const QString &target : unfinished)
        times.remove(target);
    return times;
}

/// Smaller changes are within what the load of a machine does to a build.
Change paceChange(Milliseconds before, Milliseconds after)
{
    constexpr Milliseconds leastChange = 500;
    constexpr int leastFraction = 5;
    if (std::abs(after - before) < std::max(leastChange, std::min(before, after) / leastFraction))
        return Change::None;
    return after > before ? Change::Slower : Change::Faster;
}

/// Its rank puts what lost the most time first, and what gained the most last.
ComparedRow timeRow(const QString &name, const QString &title, const QList<std::optional<SpentTime>> &times)
{
    ComparedRow row{.kind = ComparedRow::Kind::Time, .section = CompareSection::Time, .name = name, .title = title};
    std::optional<Milliseconds> reference;
    std::optional<Milliseconds> worstLoss;
    for (const std::optional<SpentTime> &time : times) {
        row.cells.append(time ? cellIfKnown(durationText(time->duration), {time->origin}) : ComparedCell());
        if (!time)
            continue;
        row.cells.last().seconds = toSeconds(time->duration);
        if (reference) {
            row.cells.last().change = paceChange(*reference, time->duration);
            worstLoss = std::max(worstLoss, std::optional(time->duration - *reference));
        }
        reference = reference.value_or(time->duration);
    }
    constexpr Milliseconds aWeek = 604'800'000;
    row.rank = static_cast<int>(std::clamp(-worstLoss.value_or(0), -aWeek, aWeek));
    return row;
}

} // namespace

QList<ComparedRow> timeRows(const ComparedBuilds &builds)
{
    QMap<QString, QList<std::optional<SpentTime>>> byTarget;
    QList<qsizetype> timedBuilds;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const auto &time = builds.build(i).time;
        const QMap<QString, SpentTime> times = time ? timesOfBuiltTargets(*time) : QMap<QString, SpentTime>();
        for (auto target = times.cbegin(); target != times.cend(); ++target) {
            byTarget[target.key()].resize(builds.size());
            byTarget[target.key()][i] = target.value();
        }
        if (!times.isEmpty())
            timedBuilds.append(i);
    }
    QList<ComparedRow> rows;
    QList<std::optional<SpentTime>> totals(builds.size());
    for (auto target = byTarget.cbegin(); target != byTarget.cend(); ++target) {
        const auto isTimed = [&target](qsizetype i) { return target->at(i).has_value(); };
        if (std::ranges::count_if(timedBuilds, isTimed) < 2)
            continue;
        rows.append(timeRow(target.key(), target.key(), target.value()));
        rows.last().subject = {Subject::Kind::Node, target.key()};
        for (const qsizetype i : std::ranges::all_of(timedBuilds, isTimed) ? timedBuilds : QList<qsizetype>())
            totals[i] = SpentTime{totals.at(i).value_or(SpentTime()).duration + target->at(i)->duration, {}};
    }
    if (rows.size() > 1) {
        rows.prepend(timeRow(u"*"_s, tr("All shared targets"), totals));
        rows.first().rank = std::numeric_limits<int>::min();
    }
    return rows;
}

} // namespace buildscope
