#include "core/layout/scene/Scene.h"

#include "core/analysis/time/Duration.h"
#include "core/layout/scene/Partition.h"
#include "core/layout/scene/SceneArrows.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

/// A group with more members than this opens into smaller groups.
constexpr int openedBudget = 16;

PictureMark markOf(NodeTrouble trouble)
{
    constexpr std::array marks{PictureMark::None, PictureMark::Cycle, PictureMark::Warning, PictureMark::Broken,
                               PictureMark::Missing};
    return marks.at(static_cast<size_t>(trouble));
}

PictureBox nodeBox(NodeId id, const GraphIndex &index)
{
    const Node &node = index.node(id);
    const NodeFacts &facts = index.facts[id];
    BoxShape shape = node.kind == NodeKind::Executable ? BoxShape::Program : BoxShape::Library;
    if (node.kind == NodeKind::File || node.kind == NodeKind::Imported || facts.isSystemLibrary)
        shape = BoxShape::External;
    else if (!node.linksRecorded && index.linkCount > 0)
        shape = BoxShape::Unrecorded;
    return {.key = node.name,
            .label = node.label(),
            .note = troubleWord(facts.trouble),
            .toolTip = node.name,
            .shape = shape,
            .mark = markOf(facts.trouble)};
}

PictureBox groupBox(const NodeGroup &group, const GraphIndex &index)
{
    const qsizetype size = group.members.size();
    const auto troubleOf = [&](NodeId id) { return index.facts[id].trouble; };
    const NodeTrouble worst = troubleOf(*std::ranges::max_element(group.members, {}, troubleOf));

    PictureBox box{.key = group.key(index),
                   .label = group.label,
                   .note = tr("%L1 targets").arg(size),
                   .toolTip = listed(index.labelsOf(group.members), 12),
                   .shape = BoxShape::Group,
                   .mark = markOf(worst)};
    // A pattern that stands for just two names says less than the better known of them.
    if (group.label.isEmpty() || (size == 2 && group.label.contains(u'*'))) {
        box.label = index.node(group.lead(index)).label();
        box.note = tr("and %L1 more").arg(size - 1);
    }
    if (worst != NodeTrouble::None)
        box.note +=
            u", %1 %2"_s.arg(QString::number(std::ranges::count(group.members, worst, troubleOf)), troubleWord(worst));
    return box;
}

void addBox(Scene &scene, const NodeGroup &group, int frame, const GraphIndex &index)
{
    for (const NodeId id : group.members)
        scene.boxOf[id] = static_cast<int>(scene.members.size());
    scene.members.append(group.members);
    PictureBox box = group.members.size() == 1 ? nodeBox(group.members.first(), index) : groupBox(group, index);
    box.frame = frame;
    scene.picture.boxes.append(box);
}

/// Adds groups as boxes, and those that were opened as a frame around their parts. Frames do not nest.
void addGroups(Scene &scene, const QList<NodeGroup> &groups, const GraphIndex &index, const SceneRequest &request,
               const VisibleNodes &visible)
{
    QList<std::pair<QList<NodeGroup>, PictureFrame>> pending{{groups, {}}};
    while (!pending.isEmpty()) {
        const auto [parts, outline] = pending.takeFirst();
        int frame = -1;
        for (const NodeGroup &part : parts) {
            if (part.members.size() > 1 && request.opened.contains(part.key(index))) {
                const PictureBox closed = groupBox(part, index);
                const QString label = part.label.isEmpty() ? closed.label + u' ' + closed.note : part.label;
                pending.append(
                    {partition(part, openedBudget, Grouping::Automatic, index, visible), {closed.key, label}});
                continue;
            }
            if (frame < 0 && !outline.key.isEmpty()) {
                frame = static_cast<int>(scene.picture.frames.size());
                scene.picture.frames.append(outline);
            }
            addBox(scene, part, frame, index);
        }
    }
}

/// The two sides of a focus share the budget. A small side is favoured, so that it stays ungrouped.
QList<int> budgetsOfSides(const VisibleNodes &visible, int budget)
{
    const int free = std::max(budget - static_cast<int>(visible.pinned.size()), 6);
    const auto needed = static_cast<int>(visible.sides[0].size());
    const auto users = static_cast<int>(visible.sides[1].size());
    const int forNeeded = std::max(free / 2, free - users);
    return {forNeeded, std::max(free - forNeeded, free - needed)};
}

void addBadges(Scene &scene, const VisibleNodes &visible, const GraphIndex &index)
{
    for (const QList<NodeId> &hubs : visible.badges) {
        const auto badge = static_cast<int>(scene.picture.badges.size());
        scene.picture.badges.append(listed(index.labelsOf(hubs), 2));
        for (const NodeId user : index.users[hubs.first()]) {
            if (const int box = scene.boxOf[user]; box >= 0 && !scene.picture.boxes[box].badges.contains(badge))
                scene.picture.boxes[box].badges.append(badge);
        }
    }
}

/// Where no links are known, folders are all the structure there is. A target alone in its folder joins the parent.
void frameByFolder(Scene &scene, const GraphIndex &index)
{
    QList<int> loose;
    QHash<QString, int> population;
    for (int box = 0; box < scene.members.size(); ++box) {
        if (scene.members[box].size() == 1 && scene.picture.boxes[box].frame < 0)
            ++population[index.node(scene.members[loose.emplace_back(box)].first()).folder];
    }
    QHash<QString, int> frames;
    for (const int box : std::as_const(loose)) {
        QString folder = index.node(scene.members[box].first()).folder;
        if (population.value(folder) == 1 && folder.contains(u'/'))
            folder = folder.section(u'/', 0, -2);
        if (!frames.contains(folder)) {
            frames.insert(folder, static_cast<int>(scene.picture.frames.size()));
            scene.picture.frames.append({{}, folder.isEmpty() ? tr("top folder") : folder + u'/'});
        }
        scene.picture.boxes[box].frame = frames.value(folder);
    }
}

void shadeByTime(Scene &scene, const GraphIndex &index)
{
    QList<qint64> times(scene.members.size());
    qint64 longest = 1;
    for (int box = 0; box < times.size(); ++box) {
        for (const NodeId id : std::as_const(scene.members[box]))
            times[box] += index.facts[id].buildTime;
        longest = std::max(longest, times[box]);
    }
    for (int box = 0; box < times.size(); ++box) {
        PictureBox &shown = scene.picture.boxes[box];
        shown.timeShare = static_cast<double>(times[box]) / static_cast<double>(longest);
        if (times[box] > 0)
            shown.note += (shown.note.isEmpty() ? QString() : u" · "_s) + durationText(times[box]);
    }
}

} // namespace

QStringList Scene::keysOf(const QList<NodeId> &nodes) const
{
    QStringList keys;
    for (const NodeId id : nodes) {
        const int box = boxOf.value(id, -1);
        if (box >= 0 && (keys.isEmpty() || keys.last() != picture.boxes[box].key))
            keys.append(picture.boxes[box].key);
    }
    return keys;
}

QStringList Scene::leftOut() const
{
    QStringList texts;
    for (const auto &[omission, count] : omitted.asKeyValueRange())
        texts.append(omissionText(omission, count));
    return texts;
}

QList<std::pair<NodeId, NodeId>> Scene::linksBetween(int fromBox, int toBox, const GraphIndex &index) const
{
    QList<std::pair<NodeId, NodeId>> links;
    for (const NodeId from : members[fromBox]) {
        for (const NodeId to : index.links[from]) {
            if (boxOf[to] == toBox)
                links.emplace_back(from, to);
        }
    }
    return links;
}

Scene composeScene(const GraphIndex &index, const SceneRequest &request)
{
    const VisibleNodes visible = visibleNodes(index, request);
    Scene scene{.boxOf = QList<int>(index.graph().size(), -1), .omitted = visible.omitted};
    for (const NodeId id : visible.pinned)
        addBox(scene, {{{}, {id}}, {}}, -1, index);
    const QList<int> budgets = budgetsOfSides(visible, request.budget);
    for (int side = 0; side < visible.sides.size(); ++side) {
        const NodeGroup whole{{QString::number(side), visible.sides[side]}, {}};
        addGroups(scene, partition(whole, budgets[side], request.grouping, index, visible), index, request, visible);
    }
    addBadges(scene, visible, index);
    addArrows(scene, visible, index, request);
    if (index.linkCount == 0 && request.grouping != Grouping::None)
        frameByFolder(scene, index);
    if (request.shadesByTime && index.hasTimes)
        shadeByTime(scene, index);
    return scene;
}

QString omissionText(Omission omission, int count)
{
    switch (omission) {
    case Omission::ImpliedLinks:
        return counted(count, tr("%1 implied link"), tr("%1 implied links"));
    case Omission::MinorLinks:
        return counted(count, tr("%1 minor link of a group"), tr("%1 minor links of groups"));
    case Omission::Hubs:
        return counted(count, tr("%1 library as a badge"), tr("%1 libraries as badges"));
    case Omission::Tests:
        return counted(count, tr("%1 test"), tr("%1 tests"));
    case Omission::Examples:
        return counted(count, tr("%1 example"), tr("%1 examples"));
    case Omission::Benchmarks:
        return counted(count, tr("%1 benchmark"), tr("%1 benchmarks"));
    case Omission::Tools:
        return counted(count, tr("%1 tool"), tr("%1 tools"));
    case Omission::CustomTargets:
        return counted(count, tr("%1 custom target"), tr("%1 custom targets"));
    case Omission::SystemLibraries:
        return counted(count, tr("%1 system library"), tr("%1 system libraries"));
    case Omission::HeaderOnly:
        return counted(count, tr("%1 header-only library"), tr("%1 header-only libraries"));
    case Omission::Unconnected:
        break;
    }
    return counted(count, tr("%1 unconnected target"), tr("%1 unconnected targets"));
}

} // namespace buildscope
