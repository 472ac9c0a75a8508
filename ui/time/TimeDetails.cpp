#include "ui/time/TimeDetails.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostDetailRows = 5;

Subject subjectOfStep(const BuildTime &time, StepId step)
{
    return {Subject::Kind::Step, time.shortPath(time.steps.at(step).outputs.first())};
}

Html timeHeading(const QString &name)
{
    return Html::paragraph(Html::bold(name));
}

Html durationCell(Milliseconds duration)
{
    return Html::unbroken(durationText(duration));
}

Html targetLink(const TimeFacts &facts, const QString &target)
{
    const bool isInGraph = facts.snapshot->build.graph.find(target).has_value();
    return isInGraph ? Html::link(target, {Subject::Kind::Node, target}) : Html(targetLabel(target));
}

Html declarationOfTarget(const TimeFacts &facts, const QString &target)
{
    const TargetGraph &graph = facts.snapshot->build.graph;
    const std::optional<NodeId> node = graph.find(target);
    return node ? Html::place(*facts.snapshot, graph.places().declaration(graph.node(*node).declaredAt)) : Html();
}

Html changeLink(const TimeFacts &facts, PathId file, const QString &label = {})
{
    const QString name = facts.time.shortPath(file);
    return Html::action(label.isEmpty() ? name : label, changeAction.toString() + name);
}

/// Rows whose value is empty are left out.
Html labelledRows(const QList<std::pair<QString, Html>> &values)
{
    QList<QList<Html>> rows;
    for (const auto &[label, value] : values) {
        if (!value.isEmpty())
            rows.append(QList<Html>{Html::unbroken(Html::muted(label)), value});
    }
    return Html::table(rows);
}

Html slowestSteps(const TimeFacts &facts, const QString &heading, const QList<StepId> &steps)
{
    QList<QList<Html>> rows;
    for (const StepId step : steps.mid(0, mostDetailRows)) {
        if (facts.time.latest(step)) {
            const Html link = Html::link(stepLabel(facts.time, step), subjectOfStep(facts.time, step));
            const QString &target = facts.time.steps.at(step).target;
            rows.append(QList<Html>{durationCell(facts.time.duration(step)),
                                    Html::dotted({link, target.isEmpty() ? Html() : Html::muted(target)})});
        }
    }
    return rows.isEmpty() ? Html() : Html::section(heading) + Html::table(rows);
}

Html buildDetails(const TimeFacts &facts)
{
    const TimeSummary &summary = facts.summary;
    QList<QList<Html>> headers;
    for (const FileCost &cost : facts.costliestHeaders.mid(0, mostDetailRows))
        headers.append(QList<Html>{durationCell(cost.rebuild.work), changeLink(facts, cost.file)});
    const QString chain = facts.time.hasInputs ? tr("%1, in %2")
                                                     .arg(durationText(summary.criticalPath.duration),
                                                          stepCount(summary.criticalPath.steps.size()))
                                               : tr("unknown without build.ninja");
    const QString remark = otherRunsRemark(facts.time, summary);
    return labelledRows(
               {{tr("All steps"), tr("%1, in %2").arg(durationText(summary.work), stepCount(summary.steps.size()))},
                {tr("Critical path"), chain}})
           + (remark.isEmpty() ? Html() : Html::paragraph(Html::muted(remark)))
           + (headers.isEmpty() ? Html() : Html::section(tr("Headers that cost most to change")) + Html::table(headers))
           + slowestSteps(facts, tr("Slowest steps"), summary.steps);
}

Html stepDetails(const TimeFacts &facts, StepId id)
{
    const BuildTime &time = facts.time;
    const Step &step = time.steps.at(id);
    const StepRecord &record = *time.latest(id);
    Html duration = tr("%1, from %2 into its run").arg(durationText(record.duration), durationText(record.start));
    if (facts.summary.criticalPath.steps.contains(id))
        duration += Html(u" "_s) + Html::badge(tr("critical path"), Tone::Warning);
    QList<Html> links;
    if (step.source >= 0 && time.hasInputs) {
        // By its object, since two targets may compile one source with different flags.
        links.append(Html::link(tr("Its flags"), {Subject::Kind::CompiledFile, time.shortPath(step.outputs.first())}));
        links.append(changeLink(facts, step.source, tr("What a change rebuilds")));
    }
    const auto outputText = [&time](PathId output) { return Html(time.paths.at(output)); };
    return timeHeading(stepLabel(time, id)) + (links.isEmpty() ? Html() : Html::paragraph(Html::dotted(links)))
           + labelledRows(
               {{tr("Time"), duration},
                {tr("Target"), Html::dotted({targetLink(facts, step.target), declarationOfTarget(facts, step.target)})},
                {tr("Reads"),
                 step.headers.isEmpty() ? QString() : counted(step.headers.size(), tr("%1 file"), tr("%1 files"))},
                {tr("Writes"), Html::capped(step.outputs, mostDetailRows, outputText)},
                {tr("Evidence"), Html::evidence(*facts.snapshot, step.origin == record.origin
                                                                     ? Evidence{record.origin}
                                                                     : Evidence{record.origin, step.origin})}});
}

Html groupDetails(const TimeFacts &facts, const TimeGroup &group, bool isTarget)
{
    const QString share = tr("%1 in %2, which is %3 of all work")
                              .arg(durationText(group.duration), stepCount(group.steps.size()),
                                   percentText(group.duration, facts.summary.work));
    const Html targets = isTarget
                             ? Html::dotted({targetLink(facts, group.name), declarationOfTarget(facts, group.name)})
                             : Html::capped(
                                   targetsOfSteps(facts.time, group.steps), mostDetailRows,
                                   [&](const QString &name) { return targetLink(facts, name); }, u", "_s);
    return timeHeading(targetLabel(group.name)) + labelledRows({{tr("Time"), share}, {tr("Target"), targets}})
           + slowestSteps(facts, tr("Slowest steps"), group.steps);
}

Html changeDetails(const TimeFacts &facts, const FileCost &cost)
{
    const QList<StepId> steps = slowestFirst(facts.time, cost.rebuild.steps);
    const auto targetLine = [&](const TimeGroup &group) {
        const QString size = stepCount(group.steps.size());
        return Html::dotted({targetLink(facts, group.name),
                             cost.rebuild.isTimed() ? tr("%1 in %2").arg(durationText(group.duration), size) : size});
    };
    const Html targets = Html::capped(timeByTarget(facts.time, steps), 2 * mostDetailRows, targetLine);
    return timeHeading(tr("If you change %1").arg(facts.time.shortPath(cost.file)))
           + Html::paragraph(rebuildSentences(facts.impact, cost.rebuild).join(u' '))
           + (steps.isEmpty() ? Html() : Html::section(tr("Targets")) + Html::paragraph(targets))
           + slowestSteps(facts, tr("Slowest steps"), steps);
}

Html costDetails(const TimeFacts &facts, TimeList list, const Cost &cost)
{
    const bool isOfConfigure = list == TimeList::Configure;
    const QString share = isOfConfigure ? tr("%1, which is %2 of the configure") : tr("%1, which is %2 of all parsing");
    const Milliseconds whole = isOfConfigure ? facts.time.configure.duration : facts.time.compiler.frontend;
    return timeHeading(cost.name)
           + labelledRows({{tr("Time"), share.arg(durationText(cost.duration), percentText(cost.duration, whole))},
                           {tr("Occurs"), timesText(cost.count)},
                           {tr("Where"), Html::place(*facts.snapshot, cost.place)},
                           {tr("Evidence"), Html::evidence(*facts.snapshot, {cost.origin})}});
}

} // namespace

Html listDetails(const TimeFacts &facts, TimeList list)
{
    const BuildTime &time = facts.time;
    if (list == TimeList::Configure && !time.configure.origin.isValid()) {
        const TimeAdvice advice = howToGetProfile(facts.snapshot->build);
        return Html::paragraph(advice.text) + Html::codeBlock(advice.command);
    }
    if (list == TimeList::Configure) {
        return Html::paragraph(profileSentence(time.configure))
               + Html::paragraph(Html::muted(tr("The lists overlap: a check that a package makes counts for both.")));
    }
    if (list == TimeList::Compiler && time.compiler.traces == 0) {
        return Html::paragraph(tr("To see which headers and templates the compiler spends its time on, build with "
                                  "Clang and add -ftime-trace to the flags."));
    }
    if (list == TimeList::Compiler)
        return Html::paragraph(profileSentence(time.compiler));
    if (list == TimeList::Changes) {
        return Html::paragraph(tr("These are the project's headers that cost most to change. Choose one to see what is "
                                  "built again, or type the name of any other file."));
    }
    if (list == TimeList::CriticalPath) {
        return Html::paragraph(tr("Each of these steps waits for the one before, so no number of jobs can build "
                                  "everything in less than their sum. The timeline outlines those of its run."))
               + buildDetails(facts);
    }
    return buildDetails(facts);
}

Html rowDetails(const TimeFacts &facts, TimeList list, const TimeRow &row)
{
    if (const auto *step = std::get_if<StepId>(&row))
        return stepDetails(facts, *step);
    if (const auto *const *group = std::get_if<const TimeGroup *>(&row))
        return groupDetails(facts, **group, list == TimeList::Targets);
    if (const auto *const *file = std::get_if<const FileCost *>(&row))
        return changeDetails(facts, **file);
    const auto *const *cost = std::get_if<const Cost *>(&row);
    return cost ? costDetails(facts, list, **cost) : listDetails(facts, list);
}

Subject subjectOfRow(const TimeFacts &facts, TimeList list, const TimeRow &row)
{
    if (const auto *step = std::get_if<StepId>(&row))
        return subjectOfStep(facts.time, *step);
    if (const auto *const *file = std::get_if<const FileCost *>(&row))
        return {Subject::Kind::Step, facts.time.shortPath((*file)->file)};
    const auto *const *group = std::get_if<const TimeGroup *>(&row);
    return group && list == TimeList::Targets ? Subject{Subject::Kind::Node, (*group)->name} : Subject();
}

} // namespace buildscope
