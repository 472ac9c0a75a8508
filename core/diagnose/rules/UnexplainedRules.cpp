#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Installations.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

namespace buildscope::rules {
namespace {

Diagnosis &adviseLogging(Diagnosis &diagnosis)
{
    return diagnosis.inPhase(Phase::Configure)
        .advise(tr("Configure again, save the output, and open it together with this folder."))
        .configure();
}

/// The settings that a message speaks of.
QStringList settingsNamedIn(const QString &text, const RunContext &context)
{
    static const QRegularExpression separator(uR"(\W+)"_s);
    QStringList names = text.left(1000).split(separator);
    names.removeIf([&](const QString &name) { return !name.contains(u'_') || !context.setting(name); });
    return names;
}

} // namespace

Diagnosis &adviseLooking(Diagnosis &diagnosis, const Diagnostic &error)
{
    const RunContext &context = diagnosis.context();
    const QString place = describe(error.place());
    if (error.isMessage()) {
        if (const QString name = settingsNamedIn(error.text, context).value(0); !name.isEmpty())
            diagnosis.advise(tr("Give %1 a value that the project accepts. It is now %2.")
                                 .arg(name, quoted(context.setting(name)->value)));
        if (error.stack.isEmpty())
            return diagnosis.advise(tr("Check the arguments of the cmake command, and the folders that it names."));
        const QString heading = describe(error.stack.first());
        if (error.isProjectsOwn() && (place.isEmpty() || place == heading))
            return diagnosis.advise(
                tr("The condition just above %1 shows what is checked there. Meet it, or switch off the option that leads to it.")
                    .arg(heading));
        return diagnosis.advise(
            tr("Correct the call at %1, or what it is given. If you have not changed it, look for a variable in it that is empty.")
                .arg(place.isEmpty() ? heading : place));
    }
    if (isInstalledHeader(error.place().file)) {
        return diagnosis.advise(
            tr("The error shows in a header of the compiler or of a dependency, which is rarely at fault. Check how %1 uses it, "
               "and that the compiler, the C++ standard and that dependency have the versions that the project documents.")
                .arg(error.source.isEmpty() ? tr("the code") : baseName(error.source)));
    }
    if (!place.isEmpty()) {
        return diagnosis.advise(
            tr("Correct the code at %1. If you have not changed it, build a release of the project with the "
               "compiler and the dependencies' versions that its documentation names.")
                .arg(describe({baseName(error.place().file), error.place().line})));
    }
    const QString folder = context.buildFolder().isEmpty() ? placeholderFor(u"build"_s) : context.buildFolder();
    QStringList words{u"cmake"_s, u"--build"_s, folder, u"--verbose"_s, u"--parallel"_s, u"1"_s};
    if (!error.target.isEmpty() && context.build().graph.find(error.target))
        words << u"--target"_s << error.target;
    return diagnosis
        .advise(tr("Build with one job and with the commands shown, and then run the command that fails by hand."))
        .run(words);
}

Diagnoses inspectUnloggedFailure(const RunContext &context)
{
    const Build &build = context.build();
    if (build.outcome != Outcome::Failed || !build.runs.isEmpty())
        return {};
    Diagnosis failed(context, tr("The last configure failed"));
    failed.because(tr("CMake left an error index among the File API's replies. It does not record the message."))
        .seenAt(build.structure.staleSources.value(0).origin)
        .aboutVariable(u"CMAKE_CACHEFILE_DIR"_s);
    return {adviseLogging(failed)};
}

Diagnoses inspectUnfinishedConfigure(const RunContext &context)
{
    // Records of probes, or the file that CMake writes with the cache, show that this is more of the build folder than
    // a lone cache.
    const Build &build = context.build();
    if (!build.runs.isEmpty() || build.outcome == Outcome::Failed || !build.hasCache || build.structure.isGenerated
        || (build.probes.isEmpty()
            && !build.disk.realPaths.contains(build.buildFolder + u"/CMakeFiles/cmake.check_cache"_s)))
        return {};

    QStringList suspects;
    Evidence evidence;
    for (const Package &package : context.worstPackages()) {
        if (package.state == Presence::Missing && package.impact == Impact::Unknown
            && package.kind == PackageKind::Package) {
            suspects.append(package.name);
            addEvidence(evidence, package.evidence.value(0));
        }
    }
    const bool isWholeFolder = build.disk.checked;
    if (!isWholeFolder && suspects.isEmpty())
        return {};
    Diagnosis unfinished(context,
                         isWholeFolder ? tr("The configure did not finish") : tr("The configure may not have finished"),
                         isWholeFolder ? Severity::Error : Severity::Note);
    unfinished.because(tr("The folder has a cache, but none of the build files that a configure writes at its end."))
        .because(isWholeFolder ? QString() : tr("They may only have been left out of this copy."))
        .because(tr("Not found, and perhaps the cause: %1."), listed(suspects))
        .seenAt(evidence)
        .seenAt(build.probes.value(build.probes.size() - 1).origin)
        .aboutVariable(u"CMAKE_CACHEFILE_DIR"_s);
    return {adviseLogging(unfinished)};
}

} // namespace buildscope::rules
