#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>
#include <span>

namespace buildscope::rules {
namespace {

constexpr qsizetype longestTitle = 100;

/// A long one loses the folders of its quoted paths before it loses its end.
QString firstSentence(const QString &text)
{
    QStringList parts = text.left(text.indexOf(u". ")).split(u'"');
    const bool isLong = parts.join(u'"').size() > longestTitle;
    for (QString &part : parts) {
        if (isLong && isAbsolutePath(part))
            part = u"…/"_s + baseName(part);
    }
    return elided(parts.join(u'"'), longestTitle);
}

/// A compiler's line starts with a path that would fill a title.
QString withoutFolder(const QString &line)
{
    const QString first = line.section(u' ', 0, 0);
    return baseName(first) + line.mid(first.size());
}

struct CommonError {
    QStringView sign;
    const char *advice;
};

/// CMake's own errors that come from how a project is written or called, and not from what is installed.
constexpr std::array commonErrors{
    CommonError{u"does not appear to contain CMakeLists.txt",
                "Name the folder that holds the project's top CMakeLists.txt with -S, and the build folder with -B."},
    CommonError{
        u"Unknown CMake command",
        "The module or package that defines the command was not loaded, or is in another version. Check that this is the project's top folder, and not a subfolder."},
    CommonError{
        u"Cannot find source file",
        "If a step before it should have made the file, cure that step. Otherwise the sources are incomplete, or the project lists a file that it no longer has."},
    CommonError{
        u"include could not find",
        "Check that the sources are complete, and that this is the project's top folder, which usually sets CMAKE_MODULE_PATH."},
    CommonError{
        u"another target with the same name",
        "Two parts of the build bring the same library. Let one of them use the other's copy or the installed one."},
    CommonError{
        u"not given a binary directory",
        "The folder is not beneath the one that adds it, often because a variable in its path is empty. Correct the path, or give add_subdirectory a second argument."},
    CommonError{u"Could not create named generator",
                "“cmake --help” lists the generators of this CMake. A recent Visual Studio needs a recent CMake."},
    CommonError{u"does not support platform specification",
                "Only Visual Studio's generators take -A. Leave it out, or choose one of them with -G."},
    CommonError{u"Could not find toolchain file",
                "Correct CMAKE_TOOLCHAIN_FILE. If its start is lost, a variable such as VCPKG_ROOT is not set."},
    CommonError{u"Invalid CMAKE_POLICY_VERSION_MINIMUM",
                "Give two numbers, and put the whole option in quotes: PowerShell splits an unquoted one at its dot."},
    CommonError{u"No such preset", "“cmake --list-presets” lists the project's presets."},
    CommonError{u"Parse error",
                "Correct the file at that line. A merge conflict or a failed download often leaves such text."},
};

/// A compiler's or a linker's, the more specific first.
constexpr std::array commonStepErrors{
    CommonError{
        u"recompile with -fPIC",
        "A static library goes into a shared one. Build it with CMAKE_POSITION_INDEPENDENT_CODE=ON, or link its shared form."},
    CommonError{u"DSO missing from command line",
                "The target uses a library that it gets only through another. Link that library directly."},
    CommonError{
        u"undefined reference to",
        "The library that defines the symbol is not linked, is of another version than its headers, or was built with another _GLIBCXX_USE_CXX11_ABI. Building with --verbose shows what is linked."},
    CommonError{
        u"Unknown option '",
        "nvcc was given a flag of the host compiler. Pass it through -Xcompiler, or keep it out of the CUDA flags."},
};

/// Empty for an error that is not among them.
QString commonAdviceOn(const Complaint &complaint, std::span<const CommonError> errors)
{
    const auto common =
        std::ranges::find_if(errors, [&](const CommonError &error) { return complaint.says({error.sign}); });
    return common == errors.end() ? QString() : tr(common->advice);
}

QString adviceOn(const Complaint &complaint)
{
    if (QString advice = commonAdviceOn(complaint, commonErrors); !advice.isEmpty())
        return advice;
    const QString place = complaint.place();
    return place.isEmpty() ? tr("Read the message, and the lines above it in the log.")
                           : tr("Read the message, the lines above it in the log, and the code at %1.").arg(place);
}

Diagnosis &adviseLogging(Diagnosis &diagnosis)
{
    return diagnosis.fix(tr("Configure again, save the output, and open it together with this folder.")).configure({});
}

} // namespace

Explanation explainCMakeError(const Complaint &complaint, const Scene &scene)
{
    if (complaint.isStep)
        return {};
    if (complaint.says({u"Cannot open file for write", u"cannot write to file", u"No space left", u"Disk quota"})) {
        const bool isFull = scene.statementWith({u"No space left", u"Disk quota"});
        return Diagnosis(scene, isFull ? tr("The disk is full") : tr("CMake cannot write its files"))
            .because(tr("CMake says: %1").arg(quoted(complaint.text)))
            .fix(tr("Make sure that the build folder's disk has room, and that you may write to the folder."));
    }
    if (complaint.text.isEmpty())
        return Diagnosis(scene, tr("The project stopped the configure")).fix(adviceOn(complaint));
    return Diagnosis(scene, firstSentence(complaint.text))
        .because(complaint.isProjectsOwn ? tr("The project says: %1") : tr("CMake says: %1"), quoted(complaint.text))
        .fix(adviceOn(complaint));
}

Diagnoses inspectUnloggedFailure(const Scene &scene)
{
    const Build &build = scene.build();
    if (build.outcome != Outcome::Failed || !build.runs.isEmpty())
        return {};
    Diagnosis failed(scene, tr("The last configure failed"));
    failed.because(tr("CMake left an error index among the File API's replies. It does not record the message."))
        .seenAt(build.structure.staleSources.value(0).origin)
        .aboutVariable(u"CMAKE_CACHEFILE_DIR"_s);
    return {adviseLogging(failed)};
}

Diagnoses inspectUnfinishedConfigure(const Scene &scene)
{
    // Records of probes show that this is more of the build folder than a lone cache.
    const Build &build = scene.build();
    if (!build.runs.isEmpty() || build.outcome == Outcome::Failed || !build.hasCache || build.probes.isEmpty()
        || build.structure.isGenerated)
        return {};

    QStringList suspects;
    Evidence evidence;
    for (const Package &package : scene.worstPackages()) {
        if (package.state == Presence::Missing && package.impact == Impact::Unknown
            && package.kind == PackageKind::Package) {
            suspects.append(package.name);
            addEvidence(evidence, package.evidence.value(0));
        }
    }
    const bool isWholeFolder = build.disk.checked;
    if (!isWholeFolder && suspects.isEmpty())
        return {};
    Diagnosis unfinished(scene,
                         isWholeFolder ? tr("The configure did not finish") : tr("The configure may not have finished"),
                         isWholeFolder ? Severity::Error : Severity::Note);
    unfinished.because(tr("The folder has a cache, but none of the build files that a configure writes at its end."))
        .because(isWholeFolder ? QString() : tr("They may only have been left out of this copy."))
        .because(tr("Not found, and perhaps the cause: %1."), listed(suspects))
        .seenAt(evidence)
        .seenAt(build.probes.last().origin)
        .aboutVariable(u"CMAKE_CACHEFILE_DIR"_s);
    return {adviseLogging(unfinished)};
}

Explanation explainFailedStep(const Complaint &complaint, const Scene &scene)
{
    const LocatedText reason = complaint.reason().text.isEmpty() ? complaint.lines.value(0) : complaint.reason();
    const bool isKilled = complaint.says({u"Killed", u"out of memory", u"Cannot allocate memory", u"signal 9"});
    Diagnosis failed(
        scene, complaint.target.isEmpty()
                   ? tr("A build step failed: %1").arg(elided(withoutFolder(reason.text.simplified()), longestTitle))
                   : tr("The target %1 failed to build").arg(complaint.target));
    failed.because(tr("The first error is: %1").arg(quoted(reason.text))).seenAt(reason.origin);
    if (isKilled) {
        return failed.because(tr("The compiler was killed, which usually means that the memory ran out."))
            .guessed()
            .fix(tr("Build with fewer jobs at a time (--parallel 2, or MAX_JOBS=2 under pip)."));
    }
    if (const QString advice = commonAdviceOn(complaint, commonStepErrors); !advice.isEmpty())
        return failed.fix(advice);
    return failed.fix(tr(
        "Cure this error first, since later ones often follow from it. Building with --verbose shows the full command."));
}

} // namespace buildscope::rules
