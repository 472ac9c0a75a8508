#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

constexpr qsizetype longestTitle = 100;

QString firstSentence(const QString &text)
{
    return elided(text.left(text.indexOf(u". ")), longestTitle);
}

/// A compiler's line starts with a path that would fill a title.
QString withoutFolder(const QString &line)
{
    const QString first = line.section(u' ', 0, 0);
    return baseName(first) + line.mid(first.size());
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
    const QString place = complaint.place();
    const bool isOwn = complaint.stack.value(0).command.toLower() == u"message";
    Diagnosis error(scene,
                    complaint.text.isEmpty() ? tr("The project stopped the configure") : firstSentence(complaint.text));
    error.because(isOwn ? tr("The message is: %1") : tr("CMake says: %1"),
                  complaint.text.isEmpty() ? QString() : quoted(complaint.text));
    if (complaint.says({u"Unknown CMake command"}))
        error.because(tr("The module or package that defines the command was not loaded, or is in another version."));
    return error.fix(place.isEmpty()
                         ? tr("Read the message, and the lines above it in the log.")
                         : tr("Read the message, the lines above it in the log, and the code at %1.").arg(place));
}

Diagnoses inspectUnloggedFailure(const Scene &scene)
{
    const Build &build = scene.build();
    if (build.outcome != Outcome::Failed || !build.runs.isEmpty())
        return {};
    return {Diagnosis(scene, tr("The last configure failed"))
                .because(tr("CMake left an error index among the File API's replies. It does not record the message."))
                .seenAt(build.structure.staleSources.value(0).origin)
                .aboutVariable(u"CMAKE_CACHEFILE_DIR"_s)
                .fix(tr("Configure again, save the output, and open it together with this folder."))
                .configure({})};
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
    return failed.fix(tr(
        "Cure this error first, since later ones often follow from it. Building with --verbose shows the full command."));
}

} // namespace buildscope::rules
