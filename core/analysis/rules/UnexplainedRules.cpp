#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/Phrases.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

constexpr qsizetype longestTitle = 100;

QString firstSentence(const QString &text)
{
    return elided(text.left(text.indexOf(u". ")), longestTitle);
}

} // namespace

Explanation explainCMakeError(const Complaint &complaint, const Scene &scene)
{
    if (complaint.isStep)
        return {};
    const QString place = complaint.place();
    const bool isOwn = complaint.stack.value(0).command.toLower() == u"message";
    Diagnosis error(scene,
                    complaint.text.isEmpty() ? tr("The project stopped the configure") : firstSentence(complaint.text));
    return error
        .because(isOwn ? tr("The message is: %1") : tr("CMake says: %1"),
                 complaint.text.isEmpty() ? QString() : quoted(complaint.text))
        .fix(place.isEmpty() ? tr("Read the message, and the lines above it in the log.")
                             : tr("Read the message, the lines above it in the log, and the code at %1.").arg(place));
}

Explanation explainFailedStep(const Complaint &complaint, const Scene &scene)
{
    const LogLine reason = complaint.reason().text.isEmpty() ? complaint.lines.value(0) : complaint.reason();
    const bool isKilled = complaint.says({u"Killed", u"out of memory", u"Cannot allocate memory", u"signal 9"});
    Diagnosis failed(scene, complaint.target.isEmpty()
                                ? tr("A build step failed: %1").arg(elided(reason.text.simplified(), longestTitle))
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
