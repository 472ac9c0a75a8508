#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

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
const Message *messageAbout(const Run &run, const QString &variable, const QString &path)
{
    const auto found = std::ranges::find_if(run.messages, [&](const Message &message) {
        return !message.stack.isEmpty()
               && (message.text.contains(variable) || (!path.isEmpty() && message.text.contains(path)));
    });
    return found == run.messages.end() ? nullptr : &*found;
}

Diagnosis diagnoseLoop(const Scene &scene, const ResetStreak &streak)
{
    const Run &first = scene.build().runs.at(streak.runs.first());
    const QString name = streak.variable.name;
    const QString language = name.section(u'_', 1, 1);
    const auto tested = std::ranges::find(first.compilers, language, &LoggedCompiler::language);
    const QString forced =
        tested != first.compilers.end() && tested->path != streak.variable.value ? tested->path : QString();

    Diagnosis loop(scene, tr("CMake restarts without end, because the project changes %1").arg(name));
    loop.inRun(static_cast<int>(streak.runs.first()) + 1)
        .because(
            tr("The cache holds %1 = %2, and the project then sets another compiler.").arg(name, streak.variable.value))
        .because(tr("The one that it forces is %1."), forced)
        .because(tr("CMake takes that for a change of compiler, deletes its cache and configures again, and the same "
                    "happens in each pass."))
        .aboutTool(language.toLower());
    for (const qsizetype index : streak.runs.mid(0, 3))
        loop.seenAt(scene.build().runs.at(index).reset->origin);
    if (const Message *message = messageAbout(first, name, forced))
        loop.raisedBy(Complaint::from(*message));
    if (!forced.isEmpty())
        loop.seenAt(tested->evidence);

    // A -D option is lost with the cache; the environment is not.
    const QString environment = compilerEnvironmentVariable(language);
    loop.fix(tr("Make CMake find the compiler that the project wants by itself: set %1 in the environment, or put it "
                "first on PATH. Deleting the build folder alone does not help. The project should choose its compiler "
                "before project() or in a toolchain file, or unset the cache entry first.")
                 .arg(environment))
        .command(u"export %1=%2"_s.arg(environment, shellQuoted(forced.isEmpty() ? u"/path/to/compiler"_s : forced)))
        .configureAfresh();
    return loop.aboutVariable(name);
}

/// CMake's complaints name the folder or the file in it.
QString folderOf(const QString &path)
{
    return isOneOf(baseName(path), {u"CMakeCache.txt", u"CMakeLists.txt"}) ? parentFolder(path) : path;
}

} // namespace

Diagnoses inspectReconfigureLoop(const Scene &scene)
{
    const std::optional<ResetStreak> streak = lastLoop(scene.build().runs);
    return streak ? Diagnoses{diagnoseLoop(scene, *streak)} : Diagnoses();
}

Diagnoses inspectCacheReset(const Scene &scene)
{
    const QList<Run> &runs = scene.build().runs;
    const auto run = std::find_if(runs.rbegin(), runs.rend(), [](const Run &each) { return each.reset.has_value(); });
    if (run == runs.rend() || lastLoop(runs))
        return {};
    QStringList changes;
    for (const Variable &changed : run->reset->changed)
        changes.append(u"%1 = %2"_s.arg(changed.name, changed.value));
    changes.removeDuplicates();
    return {Diagnosis(scene, tr("CMake deleted its cache once, after a change of compiler"), Severity::Note)
                .inRun(static_cast<int>(runs.rend() - run))
                .because(tr("What changed: %1."), listed(changes))
                .because(tr("This is normal, but all other options went back to their defaults, even those on the same "
                            "command line."))
                .seenAt(run->reset->origin)
                .fix(tr("If you had set other options, run CMake with them once more."))};
}

Explanation explainCacheMoved(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    const bool isMoved = complaint.says({u"is different than the directory"});
    if (!isMoved && !complaint.says({u"used to generate cache"}))
        return {};
    const QString now = isMoved ? textBetween(text, u"CMakeCache.txt directory", u"is different than")
                                : valueAfter(text, u"The source");
    const QString before = isMoved ? textBetween(text, u"is different than the directory", u"where CMakeCache.txt")
                                   : valueAfter(text, u"does not match the source");
    return Diagnosis(scene, tr("The cache was made in another place"))
        .because((isMoved ? tr("CMakeCache.txt was made in %1 and is now in %2.")
                          : tr("CMakeCache.txt was made for the sources in %1, and is now used for those in %2."))
                     .arg(folderOf(before), folderOf(now)))
        .because(tr("A cache holds absolute paths, so a build folder cannot be moved, copied or mounted into a "
                    "container."))
        .aboutVariable(isMoved ? u"CMAKE_CACHEFILE_DIR"_s : u"CMAKE_HOME_DIRECTORY"_s)
        .fix(tr(
            "Use a new build folder, or delete CMakeCache.txt and CMakeFiles in this one. If it was copied into an image, list it in .dockerignore."))
        .configureAfresh();
}

Explanation explainGeneratorMismatch(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.says({u"Does not match the"}) || !complaint.says({u"used previously"}))
        return {};
    const QString aspect = valueAfter(complaint.text, u"Does not match the");
    const QString asked = textBetween(complaint.text, u"generator", u"Does not match").section(u':', 1).trimmed();
    const QString cached = textBetween(complaint.text, u"used previously:", u"Either remove");
    Diagnosis mismatch(scene, tr("The build folder was made with another generator"));
    mismatch
        .because(tr("This run asks for the %1 %2, and the cache has %3.").arg(aspect, quoted(asked), quoted(cached)))
        .because(tr("CMake cannot change that in an existing build folder. Often a script or an IDE chose differently "
                    "from the first configure."))
        .seenAt(complaint.origin)
        .aboutVariable(u"CMAKE_GENERATOR"_s)
        .fix(tr("Pass the old choice again (-G, -A or -T), or start anew with the new one."));
    return mismatch.configureAfresh({}, aspect == u"generator" ? QStringList{u"-G"_s, asked} : QStringList());
}

} // namespace buildscope::rules
