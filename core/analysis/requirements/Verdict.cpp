#include "core/analysis/requirements/Verdict.h"

#include "core/analysis/StoppedConfigure.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::requirements {

Verdict unsettled(const Snapshot &snapshot, const QString &fact, const QString &files)
{
    if (!configureStopped(snapshot))
        return {.fact = fact, .settledBy = tr("Add what would settle it: %1.").arg(files)};
    return {.fact = fact,
            .reason = tr("The configure stopped before its end."),
            .settledBy = tr("Make the configure succeed, so that it writes what would settle this: %1.").arg(files),
            .cause = firstFinding(snapshot, [](const Finding &each) { return each.severity == Severity::Error; })};
}

const Finding *firstFinding(const Snapshot &snapshot, const std::function<bool(const Finding &)> &test)
{
    const auto found = std::ranges::find_if(snapshot.findings, [&test](const Finding &finding) {
        return test(finding) || std::ranges::any_of(finding.followers, test);
    });
    return found == snapshot.findings.end() ? nullptr : &*found;
}

} // namespace buildscope::requirements
