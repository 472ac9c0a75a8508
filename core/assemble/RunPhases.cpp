#include "core/assemble/RunPhases.h"

#include <algorithm>

namespace buildscope {
namespace {

/// Custom commands and scripts count as compiling. A step that has failed before the configure ended was its own.
Phase phaseFailedBy(const Diagnostic &error, const Run &run)
{
    const bool isConfigured = run.ending.isValid() && run.ending.file == error.origin.file && run.ending < error.origin;
    const bool isInConfigure = run.ending.isValid() && run.ending.file == error.origin.file && !isConfigured;
    if (isInConfigure && error.phase != Phase::Load)
        return Phase::Configure;
    if (error.phase == Phase::Configure && run.phases.contains(Phase::Compile) && error.place().file.isEmpty())
        return Phase::Compile;
    const bool isLone = error.tool.isEmpty() && error.phase == Phase::Unknown;
    if (isLone && run.phases.value(Phase::Compile) != Outcome::Unknown)
        return Phase::Load;
    return error.phase == Phase::Unknown && !isLone ? Phase::Compile : error.phase;
}

bool isNewerThanLog(const QString &file, Origin error, const Sources &sources)
{
    const std::optional<qint64> logged = sources.all().at(error.file).modified;
    return logged && sources.files().contains(file) && sources.files().modified(file) > logged;
}

/// A configure is cured when it has written the build files, and a step when it has made its output.
bool isCured(const Run &run, const Sources &sources)
{
    const auto isConfigured = [&](const Diagnostic &error) {
        return isNewerThanLog(u"build.ninja"_s, error.origin, sources)
               || isNewerThanLog(u"CMakeFiles/Makefile2"_s, error.origin, sources);
    };
    const auto isMade = [&](const Diagnostic &step) { return isNewerThanLog(step.output, step.origin, sources); };
    if (run.phases.value(Phase::Configure) != Outcome::Failed)
        return !run.failedSteps.isEmpty() && std::ranges::all_of(run.failedSteps, isMade);
    const auto error = std::ranges::find_if(run.messages, &Diagnostic::isError);
    return error != run.messages.end() && isConfigured(*error);
}

} // namespace

void settlePhases(Run &run)
{
    if (run.ending.isValid() && !run.reset)
        run.phases.insert(Phase::Configure, Outcome::Succeeded);
    else if (!run.compilers.isEmpty() || !run.checks.isEmpty())
        run.phases.insert(Phase::Configure, run.phases.isEmpty() ? Outcome::Unknown : Outcome::Succeeded);
    if (run.outcome == Outcome::Unknown && !run.reset && run.phases.value(Phase::Compile) == Outcome::Succeeded)
        run.outcome = Outcome::Succeeded;
    if (run.outcome != Outcome::Failed)
        return;

    std::optional<Phase> first;
    for (const Diagnostic &error : run.messages + run.failedSteps) {
        if (const Phase phase = phaseFailedBy(error, run); error.isError && phase != Phase::Unknown)
            first = std::min(first.value_or(phase), phase);
    }
    if (!first && !run.failedSteps.isEmpty())
        return;
    const Phase failed = first.value_or(Phase::Configure);
    run.phases.removeIf([failed](const auto &entry) { return entry.key() > failed; });
    if (failed == Phase::Link)
        run.phases.insert(Phase::Compile, Outcome::Succeeded);
    run.phases.insert(failed, Outcome::Failed);
}

void markCuredRuns(Build &build, const Sources &sources)
{
    for (Run &run : build.runs)
        run.isCured = run.outcome == Outcome::Failed && isCured(run, sources);
    if (build.lastRun() && build.lastRun()->isCured)
        build.outcome = Outcome::Succeeded;
}

} // namespace buildscope
