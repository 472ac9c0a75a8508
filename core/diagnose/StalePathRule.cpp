#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnoseGoneTool(const Scene &scene, const QString &path, const QString &variable)
{
    Diagnosis stale(scene, tr("The %1 that the cache names no longer exists").arg(baseName(path)));
    stale.because(tr("CMake remembers %1 from an earlier configure, and it cannot be run.").arg(path));
    if (buildEnvironmentOf(path).isEmpty()) {
        stale.because(tr("It was removed, moved or upgraded since."))
            .fix(tr("Let CMake search again, or set %1 to the new place.").arg(variable));
    } else {
        stale.because(tr("It lay in a temporary build environment, which pip and uv delete after each build."))
            .fix(tr("Remove the build folder. For repeated builds, install the build tools yourself and pass "
                    "--no-build-isolation to pip or uv."));
    }
    return stale.aboutVariable(variable).configureAfresh();
}

Diagnosis diagnoseExportedPath(const Scene &scene, const QString &target, const QString &path)
{
    return Diagnosis(scene, tr("The package behind %1 names a path that does not exist").arg(target))
        .because(tr("The imported target %1 refers to %2.").arg(target, path))
        .because(tr("A prebuilt package may export the paths of the machine that built it, or a part of it is not "
                    "installed, or the cache still holds a place that is gone."))
        .aboutNodes({target})
        .fix(tr("Reinstall or update the package, or correct the path in its CMake files."))
        .configureAfresh();
}

/// An installed package's own CMake files ask for a file that is not there.
Explanation diagnoseIncompletePackage(const Complaint &complaint, const Scene &scene)
{
    const QString package = complaint.dependency();
    const QString path =
        complaint.says({u"referenced by variable"})
            ? valueAfter(complaint.text, u"File or directory")
            : valueAfter(complaint.text, {u"could not find requested file:", u"could not find load file:"});
    if (package.isEmpty() || !isAbsolutePath(path))
        return {};
    return Diagnosis(scene, tr("The package %1 names a path that does not exist").arg(package))
        .because(tr("Its CMake files refer to %1.").arg(path))
        .because(tr(
            "It was moved, or a part of it is not installed, or CMake found its build folder in place of its installation."))
        .aboutPackage(package)
        .fix(tr("Reinstall the package, or set %1_DIR to the folder in which its installation keeps these files.")
                 .arg(package))
        .configureAfresh();
}

/// Two build environments in one cache mean that the older one is gone.
Explanation diagnoseOldEnvironment(const Scene &scene)
{
    const QString program = scene.value(u"CMAKE_MAKE_PROGRAM"_s);
    const QString environment = buildEnvironmentOf(program);
    const QString current = buildEnvironmentOf(scene.value(u"CMAKE_COMMAND"_s));
    if (environment.isEmpty() || current.isEmpty() || environment == current)
        return {};
    return diagnoseGoneTool(scene, program, u"CMAKE_MAKE_PROGRAM"_s).ranked(Severity::Warning).guessed();
}

bool isUsed(const QString &path, const Build &build)
{
    return build.graph.find(path) || std::ranges::any_of(build.toolchain, [&](const Tool &tool) {
               return tool.state == Presence::Found && tool.path == path;
           });
}

Diagnosis diagnoseGoneResults(const Scene &scene, const QList<const Variable *> &gone, bool areUsed)
{
    Diagnosis stale(scene,
                    areUsed ? tr("The build uses files that no longer exist")
                            : tr("The cache remembers paths that no longer exist"),
                    areUsed ? Severity::Warning : Severity::Note);
    QStringList entries;
    for (const Variable *variable : gone) {
        entries.append(u"%1 (%2)"_s.arg(variable->name, variable->value));
        stale.aboutVariable(variable->name);
        if (scene.build().graph.find(variable->value))
            stale.aboutNodes({variable->value});
    }
    return stale.because(tr("Gone from this machine: %1.").arg(listed(entries)))
        .because(tr("CMake does not search again for what it has found once."))
        .fix(tr("Let CMake search again."))
        .configureAfresh();
}

Diagnoses diagnoseDisk(const Scene &scene)
{
    const Build &build = scene.build();
    Diagnoses diagnoses;
    QList<const Variable *> used;
    QList<const Variable *> unused;
    for (const Variable &variable : build.variables) {
        const auto real = build.disk.realPaths.constFind(variable.value);
        if (real == build.disk.realPaths.cend() || !real->isEmpty() || variable.isInternal())
            continue;
        const bool isCompiler = variable.name.startsWith(u"CMAKE_") && variable.name.endsWith(u"_COMPILER");
        if (isCompiler || variable.name == u"CMAKE_MAKE_PROGRAM")
            diagnoses.append(diagnoseGoneTool(scene, variable.value, variable.name));
        else
            (isUsed(variable.value, build) ? used : unused).append(&variable);
    }
    if (!used.isEmpty())
        diagnoses.append(diagnoseGoneResults(scene, used, true));
    if (!unused.isEmpty())
        diagnoses.append(diagnoseGoneResults(scene, unused, false));
    return diagnoses;
}

} // namespace

Explanation explainStalePath(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (const QString program = valueAfter(text, u"Running");
        complaint.says({u"failed with"}) && isAbsolutePath(program))
        return diagnoseGoneTool(scene, program, u"CMAKE_MAKE_PROGRAM"_s).seenAt(complaint.origin);
    if (complaint.says({u"is not a full path to an existing compiler tool"})) {
        const QString variable = u"CMAKE_"_s + valueAfter(text, u"The CMAKE_");
        const QString path = textBetween(text, u"_COMPILER:", u"is not a full path");
        // What the command line has just named is a wrong path, not a remembered one.
        if (scene.run().options.find(variable) || !isAbsolutePath(path))
            return {};
        return diagnoseGoneTool(scene, path, variable).aboutTool(variable.section(u'_', 1, 1).toLower());
    }
    if (complaint.says({u"includes non-existent path"}))
        return diagnoseExportedPath(scene, valueAfter(text, u"target"), valueAfter(text, u"non-existent path"));
    if (complaint.says({u"but this file does not exist"}))
        return diagnoseExportedPath(scene, valueAfter(text, u"target"), valueAfter(text, u"references the file"));
    for (const QString &path :
         {valueBefore(text, u": No such file"), valueBefore(text, u": not found"), valueBefore(text, u", needed by")}) {
        if (complaint.isStep && !buildEnvironmentOf(path).isEmpty())
            return diagnoseGoneTool(scene, path, u"CMAKE_MAKE_PROGRAM"_s);
    }
    return diagnoseIncompletePackage(complaint, scene);
}

Diagnoses inspectStaleSources(const Scene &scene)
{
    const QList<StaleSource> &sources = scene.build().structure.staleSources;
    if (sources.isEmpty())
        return {};
    Diagnosis stale(scene, tr("Some files in the build folder are out of date"), Severity::Note);
    QStringList reasons;
    for (const StaleSource &source : sources) {
        reasons.append(source.reason);
        stale.seenAt(source.origin);
    }
    reasons.removeDuplicates();
    return {
        stale.because(reasons.mid(0, 3).join(u' '))
            .fix(tr(
                "A configure that succeeds brings the generated files up to date. What another CMake left is no longer read, and can be deleted."))};
}

Diagnoses inspectStalePaths(const Scene &scene)
{
    if (scene.build().disk.checked)
        return diagnoseDisk(scene);
    return diagnosesOf(scene.failures().isEmpty() ? diagnoseOldEnvironment(scene) : Explanation());
}

} // namespace buildscope::rules
