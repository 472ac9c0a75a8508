#include "core/layout/scene/FittedScene.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr int leastBudget = 12;
constexpr int mostBudget = 80;
/// The room that a box takes with its share of arrows, in a picture that lays out well.
constexpr double pixelsPerBox = 11'000;
/// In a large build most boxes are groups, which are larger and have more arrows.
constexpr double pixelsPerGroup = 17'000;
constexpr int largeBuild = 120;
constexpr double mostArrowsPerBox = 1.7;
constexpr double enough = 0.9;
/// A deep graph gets narrower for being grouped further, but hardly any shorter. If no try is readable, one that is not
/// this much better than a fuller one is not worth the boxes that it loses.
constexpr double leastGain = 1.12;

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
    if (request.budget == 0 && request.grouping == Grouping::Automatic && index.graph().size() <= smallBuildNodes)
        request.budget = smallBuildNodes;
    // What the user asked to see is not to be grouped away again.
    const bool mayShrink = request.budget == 0 && request.grouping != Grouping::None;
    if (request.budget == 0) {
        const double boxes =
            options.room.width() * options.room.height()
            / (std::ranges::count(index.facts, TargetRole::Product, &NodeFacts::role) > largeBuild ? pixelsPerGroup
                                                                                                   : pixelsPerBox);
        request.budget = std::clamp(static_cast<int>(boxes), leastBudget, mostBudget);
    }
    std::optional<FittedScene> fuller;
    while (true) {
        progress.stopIfCancelled();
        FittedScene fitted{composeScene(index, request), {}, request.budget};
        const Picture &picture = fitted.scene.picture;
        const bool isLastTry = !mayShrink || request.budget <= leastBudget;
        if (isLastTry || readability(fitted, options.room) >= enough)
            fitted.layout = layOut(picture, options, progress);
        const double score = readability(fitted, options.room);

        if (score >= enough)
            return fitted;
        if (isLastTry)
            return fuller && score < leastGain * readability(*fuller, options.room) ? *fuller : fitted;
        if (!fitted.layout.boxes.isEmpty() && (!fuller || score >= leastGain * readability(*fuller, options.room)))
            fuller = fitted;
        const auto boxes = static_cast<double>(std::min<qsizetype>(request.budget, picture.boxes.size()));
        request.budget = std::max(leastBudget, static_cast<int>(boxes * std::clamp(score, 0.7, 0.9)));
    }
}

int suitableDepth(const GraphIndex &index, NodeId focus)
{
    const auto sizeAt = [&](int depth) {
        return reachedFrom(index.links, {focus}, depth).size() + reachedFrom(index.users, {focus}, depth).size();
    };
    if (sizeAt(anyDepth) <= 20)
        return anyDepth;
    return sizeAt(2) <= 45 ? 2 : 1;
}

} // namespace buildscope
