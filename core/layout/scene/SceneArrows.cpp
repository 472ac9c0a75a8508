#include "core/layout/scene/SceneArrows.h"

#include "core/analysis/graph/Closure.h"
#include "core/layout/scene/Families.h"

#include <algorithm>
#include <map>

namespace buildscope {
namespace {

/// An arrow of a group is minor when it has less than this share of the heaviest arrow at both of its ends.
constexpr double minorShare = 0.2;
/// Between two groups, less than this share at its start is enough.
constexpr double strayShare = 0.06;
/// More arrows than this against the flow would tangle the picture.
constexpr int mostBackArrows = 3;

struct Bundle : PictureArrow {
    bool isEssential = false; ///< One of its links is not implied.
    bool isOnPath = false;
    bool isMinor = false;

    bool shapesFlow() const { return !isMinor && !runsBack; }
};

using Bundles = std::map<std::pair<int, int>, Bundle>;

Bundles bundleLinks(const Scene &scene, const VisibleNodes &visible, const GraphIndex &index)
{
    Bundles bundles;
    for (NodeId id = 0; id < scene.boxOf.size(); ++id) {
        const int from = scene.boxOf[id];
        if (from < 0)
            continue;
        for (const Link &link : index.node(id).links) {
            const int to = scene.boxOf[link.to];
            if (to < 0 || to == from)
                continue;
            Bundle &bundle =
                bundles.try_emplace({from, to}, Bundle{{from, to, 0, PictureMark::None, true}}).first->second;
            ++bundle.count;
            bundle.isDashed = bundle.isDashed && link.kind == LinkKind::Order;
            if (index.facts[id].cycle >= 0 && index.facts[id].cycle == index.facts[link.to].cycle)
                bundle.mark = PictureMark::Cycle;
            if (index.facts[link.to].trouble == NodeTrouble::Missing)
                bundle.mark = PictureMark::Missing;
        }
        for (const NodeId to : visible.essentialLinks[id]) {
            // A link that leads through a hidden library has no bundle yet.
            if (const int box = scene.boxOf[to]; box != from)
                bundles.try_emplace({from, box}, Bundle{{from, box, 1}}).first->second.isEssential = true;
        }
    }
    return bundles;
}

bool touchesGroup(const Bundle &bundle, const Scene &scene)
{
    return scene.members[bundle.from].size() > 1 || scene.members[bundle.to].size() > 1;
}

Digraph flowOf(const Bundles &bundles, const Scene &scene)
{
    Digraph flow(scene.members.size());
    for (const auto &[ends, bundle] : bundles) {
        if (bundle.shapesFlow())
            flow[bundle.from].append(bundle.to);
    }
    return flow;
}

/// Groups link each other in circles even where no targets do. The lighter way between two boxes runs back, and in
/// longer circles the way from a lower layer to a higher one.
void markBackArrows(Bundles &bundles, const Scene &scene, const GraphIndex &index)
{
    for (auto &[ends, bundle] : bundles) {
        const auto opposite = bundles.find({bundle.to, bundle.from});
        bundle.runsBack =
            touchesGroup(bundle, scene) && opposite != bundles.end() && opposite->second.count > bundle.count;
    }
    const Condensation circles = condense(flowOf(bundles, scene));
    QList<std::pair<double, int>> heights;
    for (int box = 0; box < scene.members.size(); ++box)
        heights.emplace_back(meanLayer(scene.members[box], index), box);
    for (auto &[ends, bundle] : bundles) {
        if (touchesGroup(bundle, scene) && circles.componentOf[bundle.from] == circles.componentOf[bundle.to])
            bundle.runsBack = bundle.runsBack || heights[bundle.from] < heights[bundle.to];
    }
}

void markWeakArrows(Bundles &bundles, const Scene &scene)
{
    QList<int> heaviestOut(scene.members.size());
    QList<int> heaviestIn(scene.members.size());
    for (const auto &[ends, bundle] : bundles) {
        if (bundle.isEssential) {
            heaviestOut[bundle.from] = std::max(heaviestOut[bundle.from], bundle.count);
            heaviestIn[bundle.to] = std::max(heaviestIn[bundle.to], bundle.count);
        }
    }
    for (auto &[ends, bundle] : bundles) {
        const bool isWeak = bundle.count < minorShare * std::min(heaviestOut[bundle.from], heaviestIn[bundle.to]);
        // A group that links nothing would be left without any arrow.
        const bool isStray = bundle.count < strayShare * heaviestOut[bundle.from] && heaviestOut[bundle.to] > 0
                             && scene.members[bundle.to].size() > 1;
        bundle.isMinor = touchesGroup(bundle, scene) && bundle.mark == PictureMark::None && (isWeak || isStray);
    }
}

} // namespace

void addArrows(Scene &scene, const VisibleNodes &visible, const GraphIndex &index, const SceneRequest &request)
{
    Bundles bundles = bundleLinks(scene, visible, index);
    for (const LinkPath &path : request.paths) {
        for (qsizetype step = 1; step < path.size(); ++step) {
            if (const auto found = bundles.find({scene.boxOf[path[step - 1]], scene.boxOf[path[step]]});
                found != bundles.end())
                found->second.isOnPath = true;
        }
    }
    markWeakArrows(bundles, scene);
    markBackArrows(bundles, scene, index);
    const auto isBack = [](const auto &entry) {
        return entry.second.runsBack && entry.second.isEssential && entry.second.mark != PictureMark::None;
    };
    const bool hidesBackArrows = std::ranges::count_if(bundles, isBack) > mostBackArrows;
    const Digraph flow = withoutImplied(flowOf(bundles, scene));

    for (const auto &[ends, bundle] : bundles) {
        std::optional<Omission> omission;
        // Against the flow, an arrow reads as a cycle, so one that only comes of grouping is not drawn.
        const bool misleads = bundle.runsBack && (hidesBackArrows || bundle.mark == PictureMark::None);
        if (bundle.isEssential && (bundle.isMinor || misleads))
            omission = Omission::MinorLinks;
        else if (bundle.shapesFlow() ? !std::ranges::binary_search(flow[bundle.from], bundle.to) : !bundle.isEssential)
            omission = Omission::ImpliedLinks;

        if (omission && !bundle.isOnPath && !request.shown.value(*omission))
            scene.omitted[*omission] += bundle.count;
        else
            scene.picture.arrows.append(static_cast<const PictureArrow &>(bundle));
    }
}

} // namespace buildscope
