#include "core/export/time/TimeText.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/analysis/time/TimeWording.h"
#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

struct TimedLine {
    std::optional<Milliseconds> duration;
    QString name;
    QString remark;
};

template <class Item, class LineOf>
QString timedList(const QString &heading, const QList<Item> &items, qsizetype most, LineOf lineOf)
{
    constexpr int durationWidth = 12;
    if (items.isEmpty())
        return {};
    QList<TimedLine> lines;
    for (const Item &item : items.mid(0, most))
        lines.append(lineOf(item));
    if (items.size() > most)
        lines.append({std::nullopt, tr("and %1 more").arg(grouped(items.size() - most))});

    QString text = u'\n' + styled(heading, TextStyle::Bold) + u'\n';
    const int width = lines.first().duration ? durationWidth : 0;
    for (const TimedLine &line : std::as_const(lines)) {
        text += (line.duration ? durationText(*line.duration) : QString()).rightJustified(width) + u"  "_s + line.name;
        text += (line.remark.isEmpty() ? QString() : u"  "_s + styled(line.remark, TextStyle::Faint)) + u'\n';
    }
    return text;
}

QString stepList(const QString &heading, const BuildTime &time, const QList<StepId> &steps, qsizetype most)
{
    return timedList(heading, steps, most, [&time](StepId step) {
        const QString &target = time.steps.at(step).target;
        return TimedLine{time.latest(step) ? std::optional(time.duration(step)) : std::nullopt, stepLabel(time, step),
                         target.isEmpty() ? target : tr("(%1)").arg(target)};
    });
}

QString groupList(const QString &heading, const QList<TimeGroup> &groups, Milliseconds whole, qsizetype most)
{
    return timedList(heading, groups, most, [whole](const TimeGroup &group) {
        const QString steps = stepCount(group.steps.size());
        if (whole == 0)
            return TimedLine{std::nullopt, targetLabel(group.name), steps};
        return TimedLine{group.duration, targetLabel(group.name), percentText(group.duration, whole) + u", "_s + steps};
    });
}

QString buildSection(const BuildTime &time, TimeTextSize size)
{
    const TimeSummary summary = summarizeTime(time);
    QString text =
        styled(wrapped(summary.run.facts + u' ' + summary.run.limit, size.width).chopped(1), TextStyle::Bold) + u'\n';
    if (const QString remark = otherRunsRemark(time, summary); !remark.isEmpty())
        text += wrapped(remark, size.width);
    const StepChain &chain = summary.criticalPath;
    return text
           + stepList(tr("Critical path, %1").arg(durationText(chain.duration)), time, chain.steps, chain.steps.size())
           + groupList(tr("Slowest targets"), summary.targets, summary.work, size.rows)
           + groupList(tr("Slowest folders"), timeByFolder(time, summary.steps), summary.work, size.rows)
           + stepList(tr("Slowest steps"), time, summary.steps, size.rows);
}

template <class Profile>
QString profileSection(const BuildTime &time, const Profile &profile, TimeTextSize size)
{
    QString text = u'\n' + wrapped(profileSentence(profile), size.width);
    for (const CostList &list : costLists(profile)) {
        text += timedList(list.title, list.costs, size.rows, [&time](const Cost &cost) {
            QStringList remarks{placeText(time, cost), cost.count > 1 ? timesText(cost.count) : QString()};
            remarks.removeAll(QString());
            return TimedLine{cost.duration, cost.name, remarks.join(u", ")};
        });
    }
    return text;
}

QString headerSection(const Build &build, const QList<FileCost> &headers, TimeTextSize size)
{
    if (headers.isEmpty()) {
        const QString why = whyNoImpact(build);
        return u'\n'
               + wrapped(why.isEmpty() ? tr("No header of the project is recorded as included.") : why, size.width);
    }
    return timedList(tr("Headers that cost most to change"), headers, size.rows, [&build](const FileCost &cost) {
        return TimedLine{cost.rebuild.isTimed() ? std::optional(cost.rebuild.work) : std::nullopt,
                         build.time->shortPath(cost.file), stepCount(cost.rebuild.steps.size())};
    });
}

QString readIssueLines(const Snapshot &snapshot, int width)
{
    QString text;
    for (const ReadIssue &issue : snapshot.readIssues)
        text += wrapped(tr("read issue: %1").arg(readIssueText(snapshot, issue)), width);
    return text.isEmpty() ? text : u'\n' + text;
}

} // namespace

QString timeText(const Snapshot &snapshot, const std::optional<QList<FileCost>> &headers, TimeTextSize size)
{
    const BuildTime &time = *snapshot.build.time;
    const bool hasProfile = time.configure.origin.isValid();
    QString text;
    if (!time.runs.isEmpty()) {
        text = buildSection(time, size);
    } else if (!hasProfile || time.hasInputs) {
        const TimeAdvice advice = howToGetTimes(snapshot.build);
        text = wrapped(tr("No build times are recorded. %1").arg(advice.text), size.width);
        if (!advice.command.isEmpty())
            text += u"  "_s + advice.command + u'\n';
    }
    if (headers)
        text += headerSection(snapshot.build, *headers, size);
    if (time.compiler.traces > 0)
        text += profileSection(time, time.compiler, size);
    if (hasProfile)
        text += profileSection(time, time.configure, size);
    if (!headers && time.hasInputs)
        text += u'\n' + styled(tr("--headers adds the headers that cost most to change."), TextStyle::Faint) + u'\n';
    text += readIssueLines(snapshot, size.width);
    return text.startsWith(u'\n') ? text.sliced(1) : text;
}

QString impactText(const Snapshot &snapshot, const ImpactIndex &index, const Rebuild &rebuild,
                   const QStringList &unknownFiles, TimeTextSize size)
{
    const BuildTime &time = index.time();
    QString text;
    for (const QString &file : unknownFiles)
        text += styled(tr("The build does not know %1.").arg(file), TextStyle::Yellow) + u'\n';
    const QList<StepId> steps = slowestFirst(time, rebuild.steps);
    return text + wrapped(rebuildSentences(index, rebuild).join(u' '), size.width)
           + groupList(tr("Targets"), timeByTarget(time, steps), rebuild.work, size.rows)
           + stepList(tr("Steps"), time, steps, size.rows) + readIssueLines(snapshot, size.width);
}

} // namespace buildscope
