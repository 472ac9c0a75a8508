#include "core/analysis/time/TimeWording.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/model/ForeignPath.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

QString folderToBuildIn(const Build &build)
{
    return build.buildFolder.isEmpty() ? u"build"_s : build.buildFolder;
}

QString rebuildSentence(const ImpactIndex &index, const Rebuild &rebuild)
{
    const qsizetype targets = targetsOfSteps(index.time(), rebuild.steps).size();
    const QString steps = counted(rebuild.steps.size(), tr("%1 step runs again"), tr("%1 steps run again"))
                          + (targets == 0 ? QString() : counted(targets, tr(", in %1 target"), tr(", in %1 targets")));
    if (!rebuild.isTimed())
        return tr("%1. No times are recorded for that.").arg(steps);
    if (index.jobs() == 1)
        return tr("%1: about %2.").arg(steps, durationText(rebuild.work));
    return tr("%1: %2 of work, or about %3 on %4 jobs.")
        .arg(steps, durationText(rebuild.work), durationText(index.wallTime(rebuild)), grouped(index.jobs()));
}

} // namespace

TimeAdvice howToGetTimes(const Build &build)
{
    const QString buildCommand = u"cmake --build "_s + shellQuoted(folderToBuildIn(build));
    if (build.time && build.time->unmatchedRecords > 0 && build.structure.configurations.size() > 1) {
        return {tr("No step of the configuration %1 has been built. Choose another configuration, or build this one.")
                    .arg(build.structure.configuration),
                buildCommand + u" --config "_s + shellQuoted(build.structure.configuration)};
    }
    if (build.generator.startsWith(u"Ninja")) {
        return {tr("Ninja writes the time of each step into .ninja_log as it builds. Build, and then open the build "
                   "folder."),
                buildCommand};
    }
    if (build.generator.contains(u"Makefiles")) {
        return {tr("Make records no times. Build in a new folder with -G Ninja. Or, with CMake 4.3 or later, write "
                   "{\"version\": 1} into .cmake/instrumentation/v1/query/time.json in the build folder, configure "
                   "again, and build.")};
    }
    if (!build.generator.isEmpty())
        return {tr("Times are not read from %1 builds. Build in a new folder with -G Ninja.").arg(build.generator)};
    return {tr("Open a folder that Ninja has built in, or its .ninja_log.")};
}

TimeAdvice howToGetProfile(const Build &build)
{
    const QString folder = folderToBuildIn(build);
    return {tr("To see where a configure's time goes, have CMake write a profile into the build folder. Checks and "
               "downloads show only in a first configure, since their results are cached."),
            u"cmake %1 --profiling-format=google-trace %2"_s.arg(
                shellQuoted(folder), shellQuoted(u"--profiling-output=%1/profile.json"_s.arg(folder)))};
}

QString whyNoImpact(const Build &build)
{
    if (build.time && build.time->hasInputs)
        return {};
    return tr("What a change rebuilds is recorded in a build folder that Ninja or Make has built in. This input has "
              "neither build.ninja nor the Makefiles.");
}

QStringList rebuildSentences(const ImpactIndex &index, const Rebuild &rebuild)
{
    QStringList sentences;
    if (rebuild.reconfigures())
        sentences.append(tr("CMake runs again, and then every step whose command has changed."));
    if (!rebuild.steps.isEmpty())
        sentences.append(rebuildSentence(index, rebuild));
    if (sentences.isEmpty())
        sentences.append(tr("Nothing is built again."));
    if (rebuild.untimedSteps > 0 && rebuild.isTimed()) {
        sentences.append(counted(rebuild.untimedSteps, tr("That leaves out %1 step without a recorded time."),
                                 tr("That leaves out %1 steps without a recorded time.")));
    }
    if (!rebuild.optionalSteps.isEmpty()) {
        sentences.append(tr("Also out of date, but not built by default: %1.")
                             .arg(listed(targetsOfSteps(index.time(), rebuild.optionalSteps))));
    }
    if (const int unknown = index.stepsWithoutHeaders(); unknown > 0) {
        sentences.append(counted(unknown, tr("The headers of %1 source file are not recorded, so there may be more."),
                                 tr("The headers of %1 source files are not recorded, so there may be more.")));
    }
    return sentences;
}

QList<CostList> costLists(const ConfigureProfile &profile)
{
    return {{u"packages"_s, tr("Packages (find_package)"), profile.packages},
            {u"checks"_s, tr("Checks (try_compile)"), profile.checks},
            {u"downloads"_s, tr("Downloads"), profile.downloads},
            {u"programs"_s, tr("Programs (execute_process)"), profile.programs},
            {u"lines"_s, tr("Lines of CMakeLists.txt"), profile.lines}};
}

QList<CostList> costLists(const CompilerProfile &profile)
{
    return {{u"templates"_s, tr("Templates"), profile.templates},
            {u"headers"_s, tr("Headers, with all that they include"), profile.headers}};
}

QString profileSentence(const ConfigureProfile &profile)
{
    const QString whole = tr("The configure took %1").arg(durationText(profile.duration));
    if (profile.lines.isEmpty())
        return whole + u'.';
    const Cost &slowest = profile.lines.first();
    return tr("%1, %2 of it in %3.").arg(whole, percentText(slowest.duration, profile.duration), slowest.name);
}

QString profileSentence(const CompilerProfile &profile)
{
    return tr("In %1, Clang spent %2 on parsing and templates, and %3 on generating code.")
        .arg(counted(profile.traces, tr("%1 traced file"), tr("%1 traced files")), durationText(profile.frontend),
             durationText(profile.backend));
}

QString timesText(int count)
{
    return count == 1 ? tr("once") : tr("%1 times").arg(grouped(count));
}

QString placeText(const BuildTime &time, const Cost &cost)
{
    return cost.place.file.isEmpty()
               ? QString()
               : u"%1:%2"_s.arg(time.shortPath(normalPath(cost.place.file)), QString::number(cost.place.line));
}

} // namespace buildscope
