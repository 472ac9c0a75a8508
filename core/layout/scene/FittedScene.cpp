#include "core/layout/scene/FittedScene.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr int leastBudget = 12;
constexpr int mostBudget = 80;
/// The room that a box takes with its share of arrows, in a picture that lays out well.
constexpr double pixelsPerBox = 11'000;
constexpr double mostArrowsPerBox = 2;

/// How far a picture is from being readable: 1 or more if it is, and the less the more it has to shrink.
double readability(const FittedScene &fitted, QSizeF room)
{
    const auto arrows = static_cast<double>(fitted.scene.picture.arrows.size());
    const double sparseness = mostArrowsPerBox * fitted.budget / std::max(arrows, 1.0);
    return std::min(sparseness, fitted.layout.zoomToFit(room) / legibleZoom);
}

} // namespace

FittedScene fitScene(const GraphIndex &index, SceneRequest request, const LayoutOptions &options,
                     const Progress &progress)
{
    // What the user asked to see is not to be grouped away again.
    const bool mayShrink = request.budget == 0 && request.grouping != Grouping::None;
    if (request.budget == 0) {
        const double boxes = options.room.width() * options.room.height() / pixelsPerBox;
        request.budget = std::clamp(static_cast<int>(boxes), leastBudget, mostBudget);
    }
    while (true) {
        progress.stopIfCancelled();
        FittedScene fitted{composeScene(index, request), {}, request.budget};
        const Picture &picture = fitted.scene.picture;
        const bool isLastTry = !mayShrink || request.budget <= leastBudget;
        if (isLastTry || readability(fitted, options.room) >= 1)
            fitted.layout = layOut(picture, options, progress);
        const double score = readability(fitted, options.room);
        if (isLastTry || score >= 1)
            return fitted;
        const auto boxes = static_cast<double>(std::min<qsizetype>(request.budget, picture.boxes.size()));
        request.budget = std::max(leastBudget, static_cast<int>(boxes * std::clamp(score, 0.65, 0.9)));
    }
}

} // namespace buildscope
