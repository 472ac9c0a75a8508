#include "ui/time/TimeFacts.h"

#include "ui/common/Theme.h"

#include <array>

namespace buildscope {

TimeFacts::TimeFacts(SnapshotPtr shown, const Progress &progress)
    : snapshot(std::move(shown))
    , time(*snapshot->build.time)
    , summary(summarizeTime(time))
    , folders(timeByFolder(time, summary.steps))
    , impact(time)
    , costliestHeaders(impact.costliestFiles(mostCostlyFiles, {}, progress))
    , configureCosts(costLists(time.configure))
    , compilerCosts(costLists(time.compiler))
    , targetRanks(time.steps.size(), -1)
{
    for (int rank = 0; rank < summary.targets.size(); ++rank) {
        const TimeGroup &target = summary.targets.at(rank);
        for (const StepId step : target.steps)
            targetRanks[step] = target.name.isEmpty() ? -1 : rank;
    }
}

QColor targetColour(int rank, const Theme &theme)
{
    // Neighbours in rank are far apart in hue.
    constexpr std::array<int, targetColourCount> hues{218, 36, 142, 268, 352, 184, 62, 312, 16, 100, 242, 200};
    if (rank < 0)
        return mix(theme.background(), theme.text(), 0.25F);
    const int hue = hues.at(static_cast<size_t>(rank % targetColourCount));
    return theme.isDark() ? QColor::fromHsl(hue, 95, 92) : QColor::fromHsl(hue, 150, 192);
}

} // namespace buildscope
