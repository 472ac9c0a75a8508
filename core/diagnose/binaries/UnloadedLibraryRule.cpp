#include "core/diagnose/binaries/BinaryRules.h"
#include "core/diagnose/binaries/LoadCase.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "core/remedy/Installing.h"

#include <QDir>

#include <algorithm>

namespace buildscope::rules {
namespace {

bool runpathHolds(const BinaryFile &file, const QString &library)
{
    const QString origin = parentFolder(file.path);
    const QStringList folders = QString(file.runpath)
                                    .replace(u"${ORIGIN}"_s, origin)
                                    .replace(u"$ORIGIN"_s, origin)
                                    .split(u':', Qt::SkipEmptyParts);
    return std::ranges::any_of(folders, [&](const QString &each) { return normalPath(each) == parentFolder(library); });
}

void explainSearch(Diagnosis &missing, const LoadCase &load, const LibrarySearch &search)
{
    QStringList folders;
    for (const SearchStep &step : search.steps) {
        if (step.result == SearchStep::Result::OtherMachine)
            missing.because(tr("%1 is for another processor."), step.path);
        else if (step.result == SearchStep::Result::Unreadable)
            missing.because(tr("%1 may not be read."), step.path);
        else if (step.route < SearchRoute::Cache)
            folders.append(step.path);
    }
    folders.removeDuplicates();
    if (search.name.contains(u'/'))
        missing.because(tr(
            "The name is a path, so the loader searches nowhere else. A relative one counts from the working folder."));
    else if (folders.isEmpty())
        missing.because(
            tr("No run path and no LD_LIBRARY_PATH applies, so the loader looks only in the system's folders."));
    else
        missing.because(tr("The loader looks in %1, and then in the system's folders."), listed(folders));
    if (search.neededBy != load.artifact.file && runpathHolds(load.root(), search.elsewhere.value(0)))
        missing.because(tr("That folder is in the RUNPATH of %1, which does not count for what its libraries need."),
                        load.root().name());
}

void adviseFinding(Diagnosis &missing, const LoadCase &load, const LibrarySearch &search)
{
    const QString folder = parentFolder(search.elsewhere.first());
    const BinaryFile &user = load.binaries.file(search.neededBy);
    for (const QString &name : {u"CMAKE_SKIP_RPATH"_s, u"CMAKE_SKIP_BUILD_RPATH"_s}) {
        if (!user.target.isEmpty() && isOn(load.context.value(name)))
            missing.because(tr("%1 is on, so CMake gives no run path."), name).aboutVariable(name);
    }
    load.adviseRunPath(missing, search, folder);
    missing.advise(tr("For this shell, put %1 on LD_LIBRARY_PATH.").arg(folder))
        .run(prepending(u"LD_LIBRARY_PATH"_s, folder));
    if (user.target.isEmpty() && isUnder(folder, load.binaries.path) && isUnder(user.path, load.binaries.path)) {
        const QString way = QDir::cleanPath(QDir(parentFolder(user.path)).relativeFilePath(folder));
        missing.advise(tr("For good, build %1 with CMAKE_INSTALL_RPATH set to %2, and install it again.")
                           .arg(user.name(), way == u"." ? u"$ORIGIN"_s : u"$ORIGIN/"_s + way));
    }
}

void adviseObtaining(Diagnosis &missing, const LoadCase &load, const LibrarySearch &search)
{
    if (load.binaries.unbuiltTargets.contains(search.linkedNode)) {
        missing.advise(tr("Build the target %1.").arg(search.linkedNode)).run(load.buildCommand());
        return;
    }
    if (!search.otherVersions.isEmpty())
        load.adviseRelinking(missing, load.binaries.file(search.neededBy));
    const KnownPackage *known = knownPackage(libraryStem(search.name).section(u'_', 0, 0));
    if (known && search.otherVersions.isEmpty())
        missing.because(tr("It belongs to %1."), known->name).advise(adviceToInstall(known->name, load.context));
    missing.advise(tr("Install the version that has exactly this name, and put its folder on LD_LIBRARY_PATH."))
        .run(prepending(u"LD_LIBRARY_PATH"_s, placeholderFor(u"its/folder"_s)));
}

Diagnosis diagnoseFatalAbsence(const LoadCase &load, const LibrarySearch &search)
{
    const bool isSomewhere = !search.elsewhere.isEmpty();
    Diagnosis missing = load.diagnosis(load.failureTitle(
        (isSomewhere ? tr("%1 is not on its search path") : tr("the loader cannot find %1")).arg(search.name)));
    missing.keyed({baseName(search.name)})
        .because(tr("It is in %1."), parentFolder(search.elsewhere.value(0)))
        .because(tr("Only another version is there: %1."), listed(search.otherVersions, 3));
    load.explainNeed(missing, search);
    explainSearch(missing, load, search);
    if (search.name.contains(u'/'))
        missing.advise(
            tr("Give the library a SONAME, or link it with -L and -l, so that its name and not its path is recorded."));
    else if (isSomewhere)
        adviseFinding(missing, load, search);
    else
        adviseObtaining(missing, load, search);
    return missing;
}

Diagnosis diagnoseInvalidFile(const LoadCase &load, const LibrarySearch &search, const SearchStep &invalid)
{
    Diagnosis unusable = load.diagnosis(load.failureTitle(tr("%1 is not a usable library").arg(search.name)));
    unusable.underRule(u"unusable-library"_s)
        .keyed({baseName(search.name)})
        .because(invalid.path + u' ' + search.problem)
        .because(tr("The loader stops at such a file, and does not look further."));
    load.explainNeed(unusable, search);
    if (!search.elsewhere.isEmpty() && invalid.route >= SearchRoute::Environment) {
        const QString folder = parentFolder(search.elsewhere.first());
        unusable.advise(tr("For this shell, put %1 first on LD_LIBRARY_PATH: it has a good copy.").arg(folder))
            .run(prepending(u"LD_LIBRARY_PATH"_s, folder));
    }
    return unusable.advise(
        tr("Download or build the file again. If it is a Git LFS pointer, run “git lfs pull” in its checkout."));
}

Diagnosis diagnoseMissingDriver(const LoadCase &load, const LibrarySearch &search)
{
    const bool hasDriver = load.binaries.hasGpuDriver;
    Diagnosis missing =
        hasDriver
            ? load.diagnosis(load.failureTitle(tr("the loader cannot find the driver's %1").arg(search.name)))
            : load.diagnosis(tr("%1 needs %2, which comes with the NVIDIA driver").arg(load.root().name(), search.name),
                             Severity::Note);
    missing.underRule(u"cuda-driver-library-missing"_s)
        .keyed({search.name})
        .because(
            hasDriver
                ? tr("The driver's kernel module is loaded, but its libraries are not installed here.")
                : tr("The machine has no driver, as is normal where one only builds. Its symbols were not checked."));
    load.explainNeed(missing, search);
    return missing.advise(tr("Run it where the driver is installed. Start a container with --gpus all."));
}

Diagnosis diagnoseReliance(const LoadCase &load, const LibrarySearch &search, LibraryAbsence absence)
{
    Diagnosis relying =
        load.diagnosis(tr("%1 relies on its host to find %2").arg(load.root().name(), search.name), Severity::Note);
    relying.keyed({baseName(search.name), u"alone"_s})
        .because(tr("It is in %1."), parentFolder(search.elsewhere.value(0)));
    load.explainNeed(relying, search);
    if (absence != LibraryAbsence::OtherPackage) {
        return relying.because(tr("It is not on the file's own search path."))
            .advise(tr("Nothing, if the program that loads it has that library loaded or on its search path."));
    }
    return relying.because(tr("It is not in the wheel, which requires %1."), listed(load.binaries.requirements))
        .advise(tr("Install the Python package that has it, and import that one first."));
}

Diagnosis diagnoseAbsence(const LoadCase &load, const LibrarySearch &search, LibraryAbsence absence)
{
    if (const SearchStep *invalid = search.step(SearchStep::Result::Invalid))
        return diagnoseInvalidFile(load, search, *invalid);
    if (absence != LibraryAbsence::Fatal && absence != LibraryAbsence::NoDriver)
        return diagnoseReliance(load, search, absence);
    return runtimeFamilyOf(search.name) == u"driver" ? diagnoseMissingDriver(load, search)
                                                     : diagnoseFatalAbsence(load, search);
}

Diagnosis diagnoseMissingLoader(const LoadCase &load)
{
    const QString &loader = load.artifact.missingLoader;
    return load.diagnosis(load.failureTitle(tr("its loader %1 is not there").arg(loader)))
        .keyed({loader})
        .because(tr("It was built for another C library, or for one in another place. A shell then says that the "
                    "program itself is not found."))
        .advise(tr("Run it on the kind of system that it was built for, or build it here."));
}

QList<LoadTrouble> absencesOf(const LoadCase &load)
{
    QList<LoadTrouble> troubles;
    if (!load.artifact.missingLoader.isEmpty())
        troubles.append(
            {load.artifact.missingLoader, load.artifact.origin, [&load] { return diagnoseMissingLoader(load); }});
    for (const int index : load.artifact.searches) {
        const LibrarySearch &search = load.binaries.searches.at(index);
        const LibraryAbsence absence = load.artifact.missing.value(index);
        if (!search.isFound() && absence != LibraryAbsence::FoundByUser) {
            troubles.append({search.name + (absence == LibraryAbsence::Fatal ? u'!' : u'?'), search.origin,
                             [&load, &search, absence] { return diagnoseAbsence(load, search, absence); }});
        }
    }
    return troubles;
}

} // namespace

Diagnoses inspectUnloadedLibraries(const RunContext &context)
{
    return diagnoseEachBinary(context, absencesOf);
}

} // namespace buildscope::rules
