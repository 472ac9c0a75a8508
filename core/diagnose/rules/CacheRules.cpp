#include "core/diagnose/RuleFamilies.h"

#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Wording.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <utility>

namespace buildscope::rules {
namespace {

/// The runs in which one variable reset the cache, with no success in between.
struct ResetStreak {
    Variable variable;
    QList<qsizetype> runs;
};

std::optional<ResetStreak> lastLoop(const QList<Run> &runs)
{
    QHash<QString, ResetStreak> streaks;
    QString looping;
    std::optional<ResetStreak> ended;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const Run &run = runs.at(index);
        for (const Variable &changed : run.reset ? run.reset->changed : QList<Variable>()) {
            ResetStreak &streak = streaks[changed.name];
            streak.variable = changed;
            if (!streak.runs.endsWith(index))
                streak.runs.append(index);
            if (looping.isEmpty() && (streak.runs.size() > 1 || run.outcome == Outcome::Looping))
                looping = changed.name;
        }
        if (run.outcome != Outcome::Succeeded)
            continue;
        if (!looping.isEmpty())
            ended = streaks.value(std::exchange(looping, {}));
        streaks.clear();
    }
    return looping.isEmpty() ? ended : streaks.value(looping);
}

/// A message in which the project speaks of the compiler is the best hint at where it sets it.
const Diagnostic *messageAbout(const Run &run, const QString &variable, const QString &path)
{
    const auto found = std::ranges::find_if(run.messages, [&](const Diagnostic &message) {
        return !message.stack.isEmpty()
               && (message.text.contains(variable) || (!path.isEmpty() && message.text.contains(path)));
    });
    return found == run.messages.end() ? nullptr : &*found;
}

Diagnosis diagnoseLoop(const RunContext &context, const ResetStreak &streak)
{
    const Run &first = context.build().runs.at(streak.runs.first());
    const QString name = streak.variable.name;
    const QString language = name.section(u'_', 1, 1);
    const auto tested = std::ranges::find(first.compilers, language, &LoggedCompiler::language);
    const QString forced =
        tested != first.compilers.end() && tested->path != streak.variable.value ? tested->path : QString();

    Diagnosis loop(context, tr("CMake restarts without end, because the project changes %1").arg(name));
    loop.inRun(static_cast<int>(streak.runs.first()) + 1)
        .because(
            tr("The cache holds %1 = %2, and the project then sets another compiler.").arg(name, streak.variable.value))
        .because(tr("The one that it forces is %1."), forced)
        .because(tr("CMake takes that for a change of compiler, deletes its cache and configures again, and the same "
                    "happens in each pass."))
        .aboutTool(language.toLower());
    for (const qsizetype index : streak.runs.mid(0, 3))
        loop.seenAt(context.build().runs.at(index).reset->origin);
    if (const Diagnostic *message = messageAbout(first, name, forced))
        loop.raisedBy(*message);
    if (!forced.isEmpty())
        loop.seenAt(tested->evidence);

    // A -D option is lost with the cache; the environment is not.
    const QString environment = compilerEnvironmentVariable(language);
    loop.advise(
            tr("Make CMake find the compiler that the project wants by itself: set %1 in the environment, or put it "
               "first on PATH. Deleting the build folder alone does not help. The project should choose its compiler "
               "before project() or in a toolchain file, or unset the cache entry first.")
                .arg(environment))
        .configure({.unset = {name},
                    .environment = {{environment, forced.isEmpty() ? placeholderFor(u"compiler"_s) : forced}},
                    .isFresh = true});
    return loop.keyed({name}).inPhase(Phase::Configure).aboutVariable(name);
}

/// Sources that moved together with their build folder lie in the same place beside it.
QString movedSourceFolder(const RunContext &context, const QString &now, const QString &before)
{
    if (QString given = context.factValue(u"cache-moved", u"sources"); !given.isEmpty())
        return given;
    const QString old = context.build().sourceFolder;
    if (QString found = context.build().disk.installedAt.value(old); !found.isEmpty())
        return found;
    const bool isGone = context.factValue(u"source-folder-wrong", u"folder") == old;
    if (old.isEmpty() || !isGone || now.isEmpty())
        return {};
    return normalPath(now + u'/' + QDir(before).relativeFilePath(old));
}

} // namespace

Diagnoses inspectReconfigureLoop(const RunContext &context)
{
    const std::optional<ResetStreak> streak = lastLoop(context.build().runs);
    return streak ? Diagnoses{diagnoseLoop(context, *streak)} : Diagnoses();
}

Diagnoses inspectCacheReset(const RunContext &context)
{
    const QList<Run> &runs = context.build().runs;
    const auto run = std::find_if(runs.rbegin(), runs.rend(), [](const Run &each) { return each.reset.has_value(); });
    if (run == runs.rend() || lastLoop(runs))
        return {};
    QStringList changes;
    for (const Variable &changed : run->reset->changed)
        changes.append(u"%1 = %2"_s.arg(changed.name, changed.value));
    changes.removeDuplicates();
    return {Diagnosis(context, tr("CMake deleted its cache once, after a change of compiler"), Severity::Note)
                .inRun(static_cast<int>(runs.rend() - run))
                .because(tr("What changed: %1."), listed(changes))
                .because(tr("This is normal, but all other options went back to their defaults, even those on the same "
                            "command line."))
                .seenAt(run->reset->origin)
                .advise(tr("If you had set other options, run CMake with them once more."))};
}

Explanation refineMovedCache(const Occurrence &moved)
{
    const RunContext &context = moved.context;
    const QString now = context.factValue(u"cache-moved", u"now");
    const QString sources = movedSourceFolder(context, now, moved[u"before"]);
    return moved.described()
        .aboutVariable(now.isEmpty() ? u"CMAKE_HOME_DIRECTORY"_s : u"CMAKE_CACHEFILE_DIR"_s)
        .advise(tr("Make a new cache in this folder. If it was copied into an image, list it in .dockerignore."))
        .configure({.isFresh = true, .sourceFolder = sources, .buildFolder = now});
}

} // namespace buildscope::rules
