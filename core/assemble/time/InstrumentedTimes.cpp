#include "core/assemble/time/RecordedTimes.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Sorting.h"
#include "core/readers/time/SnippetReader.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

/// By start.
QList<Snippet> snippetsOfBuild(const Build &build, Sources &sources)
{
    const QString folder = u".cmake/instrumentation/v1/data"_s;
    const bool isMultiConfig = build.structure.configurations.size() > 1;
    QList<Snippet> snippets;
    for (const QString &name : sources.files().files(folder)) {
        if (!startsWithAny(name, {u"compile-", u"link-", u"custom-", u"build-", u"cmakeBuild-"}))
            continue;
        const auto text = sources.open(childPath(folder, name), SourceKind::TimeRecord);
        if (!text)
            continue;
        const auto [snippet, issues] = readSnippet(*text);
        sources.report(issues);
        if (snippet && (!isMultiConfig || isOneOf(snippet->configuration, {u"", build.structure.configuration})))
            snippets.append(*snippet);
    }
    return sortedBy(snippets, [](const Snippet &snippet) { return snippet.start; });
}

StepKind kindOfRole(const QString &role)
{
    if (role == u"compile")
        return StepKind::Compile;
    return role == u"link" ? StepKind::Link : StepKind::Custom;
}

QHash<QString, StepId> linkStepsByTarget(const BuildTime &time)
{
    QHash<QString, StepId> links;
    for (StepId step = 0; step < time.steps.size(); ++step) {
        if (time.steps.at(step).kind == StepKind::Link)
            links.insert(time.steps.at(step).target, step);
    }
    return links;
}

/// -1 if the build no longer has such a step.
StepId stepOfSnippet(const Snippet &snippet, StepList &steps)
{
    // Makefiles name an output from the command's working folder, and Ninja from the top of the build.
    QList<PathId> outputs;
    for (const QString &output : snippet.outputs) {
        outputs.append(steps.paths().idOf(resolvedPath(snippet.workingFolder, output)));
        for (const PathId spelling : {outputs.last(), steps.paths().idOf(output)}) {
            if (const StepId step = steps.producer(spelling); step >= 0 && steps.time().steps.at(step).isWork())
                return step;
        }
    }
    if (steps.time().hasInputs)
        return -1;
    return steps.add({.kind = kindOfRole(snippet.role),
                      .target = snippet.target,
                      .outputs = outputs,
                      .source = snippet.source.isEmpty() ? -1 : steps.paths().idOf(snippet.source),
                      .origin = snippet.origin});
}

} // namespace

void addInstrumentedTimes(StepList &steps, const Build &build, Sources &sources)
{
    // The record of the build tool's own call is missing if it was interrupted, so a long pause also ends a run.
    constexpr Milliseconds longPause = 10'000;
    BuildTime &time = steps.time();
    const QHash<QString, StepId> links = linkStepsByTarget(time);
    Milliseconds began = 0;
    Milliseconds busyUntil = -longPause - 1;
    bool isNewRun = true;
    QSet<std::pair<StepId, QString>> commandsOfRun;
    for (const Snippet &snippet : snippetsOfBuild(build, sources)) {
        const bool isBuildTool = snippet.role.endsWith(u"build", Qt::CaseInsensitive);
        isNewRun = isNewRun || snippet.start > busyUntil + (isBuildTool ? -1 : longPause);
        busyUntil = std::max(busyUntil, snippet.start + snippet.duration);
        if (isBuildTool || !snippet.succeeded)
            continue;
        // A POST_BUILD command has no output, and is a part of its target's link step.
        const StepId step = snippet.outputs.isEmpty() ? links.value(snippet.target, -1) : stepOfSnippet(snippet, steps);
        time.unmatchedRecords += step < 0;
        if (step < 0)
            continue;
        if (std::exchange(isNewRun, false) || commandsOfRun.contains({step, snippet.command})) {
            began = snippet.start;
            time.runs.append(BuildRun{began, {}});
            commandsOfRun.clear();
        }
        commandsOfRun.insert({step, snippet.command});

        // A step of several commands has a record for each.
        const auto run = static_cast<int>(time.runs.size()) - 1;
        const Milliseconds start = snippet.start - began;
        if (const StepRecord *earlier = time.latest(step); earlier && earlier->run == run)
            time.records[time.steps.at(step).latestRecord].duration = start + snippet.duration - earlier->start;
        else
            steps.addRecord({step, run, start, snippet.duration, snippet.origin});
    }
}

} // namespace buildscope
