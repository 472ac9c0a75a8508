#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/model/Wording.h"
#include "core/readers/log/LinkerErrors.h"

namespace buildscope::rules {
namespace {

Diagnosis diagnoseNvToolsExt(Diagnosis missing, const Complaint &complaint)
{
    const QString asker = complaint.dependency().isEmpty() ? tr("the project") : complaint.dependency();
    return missing.because(tr("CUDA 12.9 removed that library in favour of the header-only CUDA::nvtx3."))
        .because(tr("This is CUDA %1."), missing.scene().cudaVersion())
        .aboutTool(u"cuda"_s)
        .fix(tr("Move to a newer release of %1, or use CUDA 12.8 or older. Or define the target before it is used: "
                "add_library(CUDA::nvToolsExt INTERFACE IMPORTED), then target_link_libraries(CUDA::nvToolsExt "
                "INTERFACE CUDA::nvtx3).")
                 .arg(asker));
}

} // namespace

Explanation explainMissingTarget(const Complaint &complaint, const Scene &scene)
{
    const QString linked = librariesNotFoundIn(complaint.text).value(0);
    const QString target = complaint.says({u"but the target was not found"})
                               ? valueBefore(complaint.text, u"but the target was not found")
                               : (linked.contains(u"::") ? linked : QString());
    if (target.isEmpty())
        return {};
    const QString user = complaint.isStep ? complaint.target : valueAfter(complaint.text, {u"Target", u"of target"});
    Diagnosis missing(scene, tr("The target %1 is linked, but nothing defines it").arg(target));
    missing.because(tr("It is linked by %1."), user).aboutNodes({target, user});
    if (target.endsWith(u"nvToolsExt"))
        return diagnoseNvToolsExt(missing, complaint);

    const QString package = target.section(u"::"_s, 0, 0);
    const Package *searched = packageNamed(scene, package);
    if (searched && searched->state == Presence::Found) {
        return missing
            .because(tr("%1 was found, but this installation does not define the target: its version differs, or a "
                        "component is missing or was not asked for.")
                         .arg((searched->name + u' ' + searched->version).trimmed()))
            .aboutPackage(package)
            .fix(tr("Install the missing component, or the version of %1 that the project was written for, and check "
                    "the components in its find_package call.")
                     .arg(searched->name));
    }
    missing
        .because(searched ? tr("It belongs to %1, which was not found.").arg(searched->name)
                          : tr("It would come from find_package(%1), which failed or was never called.").arg(package))
        .seenAt(complaint.origin)
        .seenAt(searched ? searched->evidence : Evidence());
    return adviseProviding(missing, package);
}

} // namespace buildscope::rules
