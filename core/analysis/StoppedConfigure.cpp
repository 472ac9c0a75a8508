#include "core/analysis/StoppedConfigure.h"

#include <algorithm>

namespace buildscope {

bool configureStopped(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    if (build.outcome == Outcome::Failed) {
        const Run *run = build.lastRun();
        return !run || (run->phases.value(Phase::Configure) == Outcome::Failed && !run->configured.isValid());
    }
    return std::ranges::any_of(snapshot.findings,
                               [](const Finding &finding) { return finding.rule == u"configure-unfinished"; });
}

} // namespace buildscope
