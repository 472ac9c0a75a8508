#include "core/analysis/StoppedConfigure.h"

#include <algorithm>

namespace buildscope {

bool configureStopped(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    if (build.outcome == Outcome::Failed) {
        const Run *run = build.lastRun();
        if (!run || !run->ending.isValid())
            return !run || run->failedSteps.isEmpty();
        return snapshot.sources.at(run->ending.file).text.line(run->ending.line).contains(u"Configuring incomplete");
    }
    return std::ranges::any_of(snapshot.findings,
                               [](const Finding &finding) { return finding.rule == u"configure-unfinished"; });
}

} // namespace buildscope
