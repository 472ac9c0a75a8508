#include "core/assemble/time/LoggedRuns.h"
#include "core/assemble/time/RecordedTimes.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

/// Without the build folder, the two spellings of a custom command's output look like two files.
QList<PathId> withoutAbsoluteTwins(const QList<PathId> &outputs, const PathTable &paths)
{
    QList<PathId> relative = outputs;
    relative.removeIf([&](PathId output) { return isAbsolutePath(paths.spelling(output)); });
    return relative.size() * 2 == outputs.size() ? relative : outputs;
}

/// All that an output's name tells: "sub/CMakeFiles/core.dir/a.c.o" is sub/a.c, compiled for the target core.
Step stepNamedBy(const NinjaLogEntry &entry, StepList &steps)
{
    static const QRegularExpression object(uR"(^(|.*?/)CMakeFiles/([^/]+)\.dir/(.+)\.(?:o|obj|gch|pch)$)"_s);
    Step step{.outputs = withoutAbsoluteTwins(entry.outputs, steps.paths()), .origin = entry.origin};
    const QString output = normalPath(steps.paths().spelling(step.outputs.first()));
    if (const auto match = object.match(output); match.hasMatch()) {
        const QString source = match.captured(1) + match.captured(3).replace(u"__/"_s, u"../"_s);
        step.kind = StepKind::Compile;
        step.target = match.captured(2);
        step.source = steps.paths().idOf(resolvedPath(steps.time().sourceFolder, source));
    } else if (endsWithAny(output, {u".o", u".obj"})) {
        step.kind = StepKind::Compile;
    } else if (endsWithAny(output, {u".ninja", u"cmake.verify_globs", u"start_instrument"})) {
        step.kind = StepKind::Configure;
    }
    return step;
}

/// A file that is named after a target with objects is taken for what the target links.
void guessLinkSteps(BuildTime &time, const PathTable &paths)
{
    static const QRegularExpression binary(uR"(^(.+?)(?:\.(?:exe|dll|lib|a|dylib|so[.\d]*))?$)"_s);
    QSet<QString> targets;
    for (const Step &step : std::as_const(time.steps))
        targets.insert(step.target);
    for (Step &step : time.steps) {
        if (step.kind != StepKind::Custom)
            continue;
        const QString name = binary.match(baseName(paths.spelling(step.outputs.first()))).captured(1);
        const QString target = !targets.contains(name) && name.startsWith(u"lib") ? name.sliced(3) : name;
        if (!target.isEmpty() && targets.contains(target)) {
            step.kind = StepKind::Link;
            step.target = target;
        }
    }
}

QList<StepId> stepsOfEntry(const NinjaLogEntry &entry, const StepList &steps)
{
    QList<StepId> makers;
    for (const PathId output : entry.outputs) {
        if (const StepId maker = steps.producer(output); maker >= 0)
            makers.append(maker);
    }
    return withoutRepeats(makers);
}

std::optional<SourceText> ninjaLogText(Sources &sources)
{
    const QList<SourceText> given = sources.ofKind(SourceKind::NinjaLog);
    return given.isEmpty() ? sources.open(u".ninja_log"_s, SourceKind::NinjaLog) : given.last();
}

} // namespace

void addLoggedTimes(StepList &steps, Sources &sources)
{
    const std::optional<SourceText> text = ninjaLogText(sources);
    if (!text)
        return;
    const auto [log, issues] = readNinjaLog(*text, steps.paths());
    sources.report(issues);

    // CMake writes the default target last, so a file that has it is whole, and lacks only steps that were removed.
    BuildTime &time = steps.time();
    if (time.defaults.isEmpty()) {
        for (const NinjaLogEntry &entry : log.entries) {
            if (stepsOfEntry(entry, steps).isEmpty())
                steps.add(stepNamedBy(entry, steps));
        }
        guessLinkSteps(time, steps.paths());
    }

    NinjaLog wanted{log.version, {}};
    QList<QList<StepId>> makers;
    QList<bool> isCustom;
    for (const NinjaLogEntry &entry : log.entries) {
        QList<StepId> ofEntry = stepsOfEntry(entry, steps);
        time.unmatchedRecords += ofEntry.isEmpty();
        ofEntry.removeIf([&time](StepId step) { return !time.steps.at(step).isWork(); });
        if (ofEntry.isEmpty())
            continue;
        wanted.entries.append(entry);
        isCustom.append(time.steps.at(ofEntry.first()).kind == StepKind::Custom);
        makers.append(ofEntry);
    }

    const LoggedRuns runs = findLoggedRuns(wanted, isCustom);
    for (const std::optional<Milliseconds> &began : runs.began)
        time.runs.append(BuildRun{began, {}});
    for (qsizetype index = 0; index < wanted.entries.size(); ++index) {
        const NinjaLogEntry &entry = wanted.entries.at(index);
        for (const StepId step : makers.at(index))
            steps.addRecord({step, runs.runByEntry.at(index), entry.start, entry.end - entry.start, entry.origin});
    }
}

} // namespace buildscope
