#include "core/assemble/time/AssembleTime.h"

#include "core/assemble/time/ConfigureCosts.h"
#include "core/assemble/time/GeneratedSteps.h"
#include "core/assemble/time/RecordedTimes.h"
#include "core/inspect/time/HeaderList.h"
#include "core/inspect/time/TraceTotals.h"
#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/readers/time/HeaderListReader.h"
#include "core/readers/time/TraceTotalsReader.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>

namespace buildscope {
namespace {

/// The text that a pack carries under this name, or else the one that is written now. Nothing if that is empty.
std::optional<SourceText> writtenText(Sources &sources, const QString &name, const std::function<QString()> &write)
{
    if (auto carried = sources.open(name, SourceKind::TimeRecord))
        return carried;
    const QString text = write();
    return text.isEmpty() ? std::nullopt : std::optional(sources.keepWritten(name, text, SourceKind::TimeRecord));
}

/// Puts the runs in order of time, and gives each its records.
void arrangeRuns(BuildTime &time)
{
    for (int index = 0; index < time.records.size(); ++index)
        time.runs[time.records.at(index).run].records.append(index);
    time.runs = sortedBy(
        time.runs, [](const BuildRun &run) { return run.began.value_or(std::numeric_limits<Milliseconds>::max()); });
    for (int run = 0; run < time.runs.size(); ++run) {
        QList<int> &records = time.runs[run].records;
        for (const int record : std::as_const(records))
            time.records[record].run = run;
        std::ranges::sort(records, {}, [&all = std::as_const(time.records)](int record) {
            return std::tuple(all.at(record).start, all.at(record).duration, all.at(record).step);
        });
    }
}

void addHeaders(StepList &steps, const QStringList &depfiles, Sources &sources)
{
    sources.progress().step(tr("Reading which headers each file includes"));
    const auto text = writtenText(sources, u"buildscope-headers.txt"_s,
                                  [&] { return writeHeaderList(sources.files(), depfiles, sources.progress()); });
    if (!text)
        return;
    const auto [list, issues] = readHeaderList(*text, steps.paths());
    sources.report(issues);
    for (const auto &[output, headers] : list) {
        if (const StepId step = steps.producer(output); step >= 0) {
            steps.time().steps[step].headers += headers;
            steps.time().steps[step].knowsHeaders = true;
        }
    }
}

/// Clang writes a.cpp.json beside a.cpp.o. Looking beside every object of a large build would take longer than all the
/// rest, so a target is passed over if its first object that was built has no trace.
QStringList possibleTraces(const BuildTime &time, const FileSet &files)
{
    QStringList traces;
    QHash<QString, bool> isTraced;
    for (const Step &step : time.steps) {
        const bool wasBuilt = step.latestRecord >= 0 || time.records.isEmpty();
        if (step.kind != StepKind::Compile || !wasBuilt || !isTraced.value(step.target, true))
            continue;
        const QString object = normalPath(time.paths.at(step.outputs.first()));
        const QString trace = object.left(object.lastIndexOf(u'.')) + u".json"_s;
        if (!isTraced.contains(step.target))
            isTraced.insert(step.target, files.contains(trace));
        if (isTraced.value(step.target))
            traces.append(trace);
    }
    traces.removeDuplicates();
    return traces;
}

void addCompilerProfile(BuildTime &time, Sources &sources)
{
    const auto text = writtenText(sources, u"buildscope-time-traces.txt"_s, [&] {
        return writeTraceTotals(sources.files(), possibleTraces(time, sources.files()), sources.progress());
    });
    if (!text)
        return;
    const auto [profile, issues] = readTraceTotals(*text);
    sources.report(issues);
    time.compiler = profile;
    for (Cost &header : time.compiler.headers)
        header.name = time.shortPath(resolvedPath(time.buildFolder, header.name));
}

void addConfigureProfile(BuildTime &time, Sources &sources)
{
    const QList<SourceText> profiles = sources.ofKind(SourceKind::ConfigureProfile);
    if (profiles.isEmpty())
        return;
    const auto [calls, issues] = readProfile(profiles.last(), sources.progress());
    sources.report(issues);
    time.configure = configureCosts(calls, profiles.last().origin(0));
    if (time.sourceFolder.isEmpty())
        time.sourceFolder = profiledSourceFolder(calls);
}

} // namespace

BuildTime assembleTime(const Build &build, Sources &sources, bool withHeaders)
{
    sources.progress().step(tr("Reading the steps of the build"));
    BuildTime time{.sourceFolder = normalPath(build.sourceFolder), .buildFolder = normalPath(build.buildFolder)};
    PathTable paths(time.buildFolder);
    StepList steps(time, paths);
    const QStringList depfiles = build.generator.contains(u"Makefiles") ? addMakefileSteps(steps, build, sources)
                                                                        : addNinjaSteps(steps, build, sources);
    time.hasInputs = !time.steps.isEmpty();

    addLoggedTimes(steps, sources);
    if (time.records.isEmpty())
        addInstrumentedTimes(steps, build, sources);
    arrangeRuns(time);
    if (withHeaders)
        addHeaders(steps, depfiles, sources);
    time.paths = paths.spellings();

    addCompilerProfile(time, sources);
    addConfigureProfile(time, sources);
    return time;
}

} // namespace buildscope
