#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/analysis/time/TimeWording.h"
#include "core/export/html/PartSections.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostTimedRows = 15;

struct TimedRow {
    QString name;
    Milliseconds duration = 0;
    QString remark;
};

/// Each duration has a bar, in proportion to the longest.
template <class Item, class RowOf>
Markup timedTable(const QString &heading, const QList<Item> &items, RowOf rowOf, qsizetype most = mostTimedRows)
{
    QList<TimedRow> timed;
    Milliseconds longest = 1;
    for (const Item &item : items.mid(0, most)) {
        timed.append(rowOf(item));
        longest = std::max(longest, timed.last().duration);
    }
    Markup rows;
    for (const auto &[name, duration, remark] : timed) {
        const Markup bar =
            Markup::trusted(uR"(<div class=bar style="width: %1%"></div>)"_s.arg(100 * duration / longest));
        rows += Markup::row({name, durationText(duration), bar, mutedMarkup(remark)});
    }
    const QString title =
        items.size() > most ? tr("%1 (%2 of %3)").arg(heading, grouped(most), grouped(items.size())) : heading;
    return Markup::fold(title, rows.isEmpty() ? rows : tag("table class=times", rows));
}

Markup stepsMarkup(const BuildTime &time)
{
    const TimeSummary summary = summarizeTime(time);
    const auto stepRow = [&time](StepId step) {
        return TimedRow{stepLabel(time, step), time.duration(step), time.steps.at(step).target};
    };
    const auto groupRow = [&summary](const TimeGroup &group) {
        return TimedRow{targetLabel(group.name), group.duration,
                        percentText(group.duration, summary.work) + u", "_s + stepCount(group.steps.size())};
    };
    const StepChain &chain = summary.criticalPath;
    return tag("p", summary.run.facts + u' ' + summary.run.limit + u' ' + mutedMarkup(otherRunsRemark(time, summary)))
           + timedTable(tr("Critical path, %1").arg(durationText(chain.duration)), chain.steps, stepRow,
                        chain.steps.size())
           + timedTable(tr("Slowest targets"), summary.targets, groupRow)
           + timedTable(tr("Slowest folders"), timeByFolder(time, summary.steps), groupRow)
           + timedTable(tr("Slowest steps"), summary.steps, stepRow);
}

Markup headersMarkup(const BuildTime &time)
{
    return timedTable(tr("Headers that cost most to change"), ImpactIndex(time).costliestFiles(mostTimedRows),
                      [&time](const FileCost &cost) {
                          return TimedRow{time.shortPath(cost.file), cost.rebuild.work,
                                          stepCount(cost.rebuild.steps.size())};
                      });
}

template <class Profile>
Markup profileMarkup(const BuildTime &time, const Profile &profile)
{
    Markup content = tag("p", profileSentence(profile));
    for (const CostList &list : costLists(profile)) {
        content += timedTable(list.title, list.costs, [&time](const Cost &cost) {
            return TimedRow{cost.name, cost.duration, placeText(time, cost)};
        });
    }
    return content;
}

} // namespace

Markup timeMarkup(const Build &build)
{
    if (!build.time)
        return {};
    const BuildTime &time = *build.time;
    Markup content;
    if (!time.runs.isEmpty())
        content += stepsMarkup(time) + (whyNoImpact(build).isEmpty() ? headersMarkup(time) : Markup());
    if (time.compiler.traces > 0)
        content += profileMarkup(time, time.compiler);
    if (time.configure.origin.isValid())
        content += profileMarkup(time, time.configure);
    return content;
}

} // namespace buildscope
