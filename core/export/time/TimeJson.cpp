#include "core/export/time/TimeJson.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/analysis/time/TimeWording.h"
#include "core/export/Json.h"
#include "core/model/ForeignPath.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

template <class Item, class JsonOf>
QJsonArray jsonOfEach(const QList<Item> &items, JsonOf jsonOf)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(jsonOf(item));
    return array;
}

QJsonValue secondsOrNull(Milliseconds duration, bool isKnown)
{
    return isKnown ? QJsonValue(toSeconds(duration)) : QJsonValue();
}

QJsonArray outputsJson(const BuildTime &time, const QList<StepId> &steps)
{
    QJsonArray outputs;
    for (const StepId step : steps) {
        for (const PathId output : time.steps.at(step).outputs)
            outputs.append(time.paths.at(output));
    }
    return outputs;
}

void appendJsonString(QString &json, const QString &text)
{
    const auto isPlain = [](QChar c) { return c >= u' ' && c != u'"' && c != u'\\'; };
    if (text.isEmpty())
        json += u"null"_s;
    else if (std::ranges::all_of(text, isPlain))
        json.append(u'"').append(text).append(u'"');
    else
        json += QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

void appendStep(QString &json, const BuildTime &time, const StepRecord &record)
{
    const Step &step = time.steps.at(record.step);
    json += uR"(        {"outputs": [)"_s;
    for (qsizetype index = 0; index < step.outputs.size(); ++index)
        appendJsonString(json.append(index > 0 ? u", "_s : QString()), time.paths.at(step.outputs.at(index)));
    appendJsonString(json.append(uR"(], "target": )"_s), step.target);
    appendJsonString(json.append(uR"(, "source": )"_s), time.paths.value(step.source));
    appendJsonString(json.append(uR"(, "kind": )"_s), toString(step.kind));
    json.append(uR"(, "run": )"_s).append(QString::number(record.run));
    json.append(uR"(, "start": )"_s).append(QString::number(toSeconds(record.start), 'f', 3));
    json.append(uR"(, "seconds": )"_s).append(QString::number(toSeconds(record.duration), 'f', 3)).append(u'}');
}

/// Adds "steps" to a JSON document, with a line for each. Through QJsonObject, the steps of a large build would take as
/// long to write as all its files take to read.
QString withSteps(QString json, const BuildTime &time)
{
    json.truncate(json.lastIndexOf(u"\n}"));
    json += u",\n    \"steps\": ["_s;
    QStringView separator = u"\n";
    for (const BuildRun &run : time.runs) {
        for (const int index : run.records) {
            if (const StepRecord &record = time.records.at(index); time.latest(record.step) == &record)
                appendStep(json.append(std::exchange(separator, u",\n")), time, record);
        }
    }
    return json.append(u"\n    ]\n}\n"_s);
}

QJsonArray runsJson(const BuildTime &time)
{
    QJsonArray runs;
    for (int run = 0; run < time.runs.size(); ++run) {
        const RunLayout layout = layOutRun(time, run);
        const std::optional<Milliseconds> began = time.runs.at(run).began;
        runs.append(QJsonObject{{u"began"_s, secondsOrNull(began.value_or(0), began.has_value())},
                                {u"steps"_s, time.runs.at(run).records.size()},
                                {u"jobs"_s, layout.jobs()},
                                {u"wallSeconds"_s, toSeconds(layout.wall())}});
    }
    return runs;
}

QJsonArray groupsJson(QList<TimeGroup> groups)
{
    groups.removeIf([](const TimeGroup &group) { return group.name.isEmpty(); });
    return jsonOfEach(groups, [](const TimeGroup &group) {
        return QJsonObject{
            {u"name"_s, group.name}, {u"seconds"_s, toSeconds(group.duration)}, {u"steps"_s, group.steps.size()}};
    });
}

QJsonObject costJson(const BuildTime &time, const Cost &cost)
{
    QJsonObject json{{u"name"_s, cost.name}, {u"seconds"_s, toSeconds(cost.duration)}, {u"count"_s, cost.count}};
    if (!cost.place.file.isEmpty()) {
        json.insert(u"declaredAt", QJsonObject{{u"file"_s, time.shortPath(normalPath(cost.place.file))},
                                               {u"line"_s, cost.place.line}});
    }
    return json;
}

QJsonObject withCostLists(QJsonObject json, const BuildTime &time, const QList<CostList> &lists)
{
    for (const CostList &list : lists)
        json.insert(list.key, jsonOfEach(list.costs, [&time](const Cost &cost) { return costJson(time, cost); }));
    return json;
}

QJsonValue configureJson(const BuildTime &time)
{
    if (!time.configure.origin.isValid())
        return {};
    return withCostLists({{u"seconds"_s, toSeconds(time.configure.duration)}}, time, costLists(time.configure));
}

QJsonValue compilerJson(const BuildTime &time)
{
    if (time.compiler.traces == 0)
        return {};
    return withCostLists({{u"traces"_s, time.compiler.traces},
                          {u"frontendSeconds"_s, toSeconds(time.compiler.frontend)},
                          {u"backendSeconds"_s, toSeconds(time.compiler.backend)}},
                         time, costLists(time.compiler));
}

QJsonArray readIssuesJson(const Snapshot &snapshot)
{
    return jsonOfEach(snapshot.readIssues, [&snapshot](const ReadIssue &issue) {
        return QJsonObject{{u"message"_s, issue.message}, {u"evidence"_s, evidenceJson(snapshot, {issue.origin})}};
    });
}

QJsonObject traceEvent(const BuildTime &time, const StepRecord &record, Milliseconds offset, bool isCritical)
{
    constexpr qint64 microseconds = 1000;
    const Step &step = time.steps.at(record.step);
    return {{u"args"_s, QJsonObject{{u"criticalPath"_s, isCritical},
                                    {u"output"_s, stepName(time, record.step)},
                                    {u"target"_s, step.target}}},
            {u"cat"_s, toString(step.kind)},
            {u"dur"_s, record.duration * microseconds},
            {u"name"_s, stepLabel(time, record.step)},
            {u"ph"_s, u"X"_s},
            {u"pid"_s, record.run + 1},
            {u"ts"_s, (offset + record.start) * microseconds}};
}

} // namespace

QString timeJsonText(const Snapshot &snapshot, const std::optional<QList<FileCost>> &headers)
{
    const BuildTime &time = *snapshot.build.time;
    const TimeSummary summary = summarizeTime(time);
    const bool isTimed = summary.mainRun >= 0;
    const auto nameOf = [&time](StepId step) { return stepName(time, step); };
    const auto headerJson = [&time](const FileCost &cost) {
        return QJsonObject{{u"file"_s, time.shortPath(cost.file)},
                           {u"steps"_s, cost.rebuild.steps.size()},
                           {u"seconds"_s, secondsOrNull(cost.rebuild.work, cost.rebuild.isTimed())}};
    };
    const QJsonObject json{
        {u"format"_s, jsonFormat},
        {u"summary"_s, isTimed ? summary.run.facts + u' ' + summary.run.limit : howToGetTimes(snapshot.build).text},
        {u"wallSeconds"_s, secondsOrNull(summary.run.layout.wall(), isTimed)},
        {u"workSeconds"_s, secondsOrNull(summary.work, isTimed)},
        {u"mainRun"_s, isTimed ? summary.mainRun : QJsonValue()},
        {u"runs"_s, runsJson(time)},
        {u"targets"_s, groupsJson(summary.targets)},
        {u"folders"_s, groupsJson(timeByFolder(time, summary.steps))},
        {u"criticalPath"_s, time.hasInputs ? jsonOfEach(summary.criticalPath.steps, nameOf) : QJsonValue()},
        {u"headers"_s, headers ? jsonOfEach(*headers, headerJson) : QJsonValue()},
        {u"configure"_s, configureJson(time)},
        {u"compiler"_s, compilerJson(time)},
        {u"readIssues"_s, readIssuesJson(snapshot)}};
    return withSteps(jsonText(json), time);
}

QJsonObject impactJson(const Snapshot &snapshot, const ImpactIndex &index, const Rebuild &rebuild,
                       const QStringList &unknownFiles)
{
    const BuildTime &time = index.time();
    QJsonArray outputs = outputsJson(time, rebuild.steps);
    if (rebuild.reconfigures())
        outputs.prepend(stepName(time, rebuild.configureStep));
    return {{u"format"_s, jsonFormat},
            {u"outputs"_s, outputs},
            {u"targets"_s, QJsonArray::fromStringList(targetsOfSteps(time, rebuild.steps))},
            {u"seconds"_s, secondsOrNull(rebuild.work, rebuild.isTimed())},
            {u"wallSeconds"_s, secondsOrNull(index.wallTime(rebuild), rebuild.isTimed())},
            {u"reconfigures"_s, rebuild.reconfigures()},
            {u"optionalOutputs"_s, outputsJson(time, rebuild.optionalSteps)},
            {u"sourcesWithoutHeaders"_s, index.stepsWithoutHeaders()},
            {u"unknownFiles"_s, QJsonArray::fromStringList(unknownFiles)},
            {u"readIssues"_s, readIssuesJson(snapshot)}};
}

QJsonObject traceJson(const BuildTime &time)
{
    const QList<StepId> chain = summarizeTime(time).criticalPath.steps;
    const QSet<StepId> critical(chain.cbegin(), chain.cend());
    QJsonArray events;
    Milliseconds offset = 0;
    for (int run = 0; run < time.runs.size(); ++run) {
        const qsizetype before = events.size();
        const RunLayout layout = layOutRun(time, run);
        for (int lane = 0; lane < layout.jobs(); ++lane) {
            for (const int index : layout.lanes.at(lane)) {
                const StepRecord &record = time.records.at(index);
                if (time.latest(record.step) != &record)
                    continue;
                QJsonObject event = traceEvent(time, record, offset, critical.contains(record.step));
                event.insert(u"tid", lane + 1);
                events.append(event);
            }
        }
        if (events.size() == before)
            continue;
        offset += layout.end;
        const QString name = u"run %1 %2"_s.arg(QString::number(run + 1), runDate(time.runs.at(run))).trimmed();
        events.append(QJsonObject{{u"name"_s, u"process_name"_s},
                                  {u"ph"_s, u"M"_s},
                                  {u"pid"_s, run + 1},
                                  {u"args"_s, QJsonObject{{u"name"_s, name}}}});
    }
    return {{u"displayTimeUnit"_s, u"ms"_s}, {u"traceEvents"_s, events}};
}

} // namespace buildscope
