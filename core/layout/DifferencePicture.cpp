#include "core/layout/DifferencePicture.h"

#include "core/analysis/compare/GraphDifference.h"
#include "core/analysis/graph/Closure.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QMap>

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace buildscope {
namespace {

constexpr qsizetype mostChangedBoxes = 28;
constexpr int hidden = -1;

PictureMark markOf(GraphChange change)
{
    return std::array{PictureMark::None, PictureMark::Added, PictureMark::Removed, PictureMark::Changed}.at(
        static_cast<size_t>(change));
}

QString wordFor(GraphChange change)
{
    return std::array{tr("unchanged"), tr("added"), tr("removed"), tr("changed")}.at(static_cast<size_t>(change));
}

/// Every program links the system's libraries. That a new one does so too is not worth an arrow.
bool isTelling(const GraphDifference &difference, const GraphDifference::Edge &edge)
{
    const auto &from = difference.nodes.at(edge.from);
    const auto &to = difference.nodes.at(edge.to);
    const bool isOfOneBuild = from.change == GraphChange::Added || from.change == GraphChange::Removed;
    return edge.change != GraphChange::None && (!isOfOneBuild || to.isTarget || to.change != GraphChange::None);
}

/// The nodes that a change touches, most involved first.
QList<int> touchedNodes(const GraphDifference &difference)
{
    QList<int> weights(difference.nodes.size(), 0);
    for (const auto &edge : difference.edges) {
        if (isTelling(difference, edge)) {
            ++weights[edge.from];
            ++weights[edge.to];
        }
    }
    QList<int> nodes(difference.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    nodes.removeIf([&](int id) { return weights.at(id) == 0 && difference.nodes.at(id).change == GraphChange::None; });
    std::ranges::sort(nodes, {}, [&](int id) { return std::pair(-weights.at(id), id); });
    return nodes;
}

PictureBox boxOf(const GraphDifference::Vertex &node)
{
    const BoxShape targetShape = node.isProgram ? BoxShape::Program : BoxShape::Library;
    return {.key = node.name,
            .label = node.isTarget ? node.name : baseName(node.name),
            .note = node.change == GraphChange::None ? QString() : wordFor(node.change),
            .toolTip = node.name,
            .shape = node.isTarget ? targetShape : BoxShape::External,
            .mark = markOf(node.change)};
}

PictureBox groupBox(const QString &label, const QString &note, const QStringList &names, GraphChange change)
{
    constexpr qsizetype mostNamed = 30;
    return {.key = label + u'\n' + note,
            .label = label,
            .note = note,
            .toolTip = listed(names, mostNamed),
            .shape = BoxShape::Group,
            .mark = markOf(change)};
}

/// Returns the box that stands for each node, or `hidden`.
QList<int> addBoxes(Picture &picture, const GraphDifference &difference)
{
    QList<int> boxes(difference.nodes.size(), hidden);
    QMap<std::pair<GraphChange, bool>, QList<int>> overflow;
    const auto addOwnBox = [&](int id) {
        boxes[id] = static_cast<int>(picture.boxes.size());
        picture.boxes.append(boxOf(difference.nodes.at(id)));
    };
    for (const int id : touchedNodes(difference)) {
        if (picture.boxes.size() < mostChangedBoxes)
            addOwnBox(id);
        else
            overflow[{difference.nodes.at(id).change, difference.nodes.at(id).isTarget}].append(id);
    }
    for (auto group = overflow.cbegin(); group != overflow.cend(); ++group) {
        if (group->size() == 1) {
            addOwnBox(group->first());
            continue;
        }
        QStringList names;
        for (const int id : *group) {
            boxes[id] = static_cast<int>(picture.boxes.size());
            names.append(difference.nodes.at(id).name);
        }
        const auto [change, areTargets] = group.key();
        const QString label = (areTargets ? tr("%1 more targets") : tr("%1 more libraries")).arg(names.size());
        picture.boxes.append(
            groupBox(label, change == GraphChange::None ? tr("with changed links") : wordFor(change), names, change));
    }
    return boxes;
}

/// Unchanged links only give the changes their place, so the implied ones are left out. So are a closure's.
void addArrows(Picture &picture, const GraphDifference &difference, const QList<int> &boxes)
{
    QMap<std::tuple<GraphChange, int, int>, int> counts;
    for (const auto &edge : difference.edges) {
        const int from = boxes.at(edge.from);
        const int to = boxes.at(edge.to);
        if (from != hidden && to != hidden && from != to
            && (edge.change == GraphChange::None || isTelling(difference, edge)))
            ++counts[{edge.change, from, to}];
    }
    const auto reducedWithout = [&](GraphChange left) {
        Digraph digraph(picture.boxes.size());
        for (const auto &[change, from, to] : counts.keys()) {
            if (change != left && !digraph.at(from).contains(to))
                digraph[from].append(to);
        }
        return withoutImplied(digraph);
    };
    const Digraph before = reducedWithout(GraphChange::Added);
    const Digraph after = reducedWithout(GraphChange::Removed);
    const bool isCrowded = counts.size() > 2 * mostChangedBoxes;
    for (auto arrow = counts.cbegin(); arrow != counts.cend(); ++arrow) {
        const auto [change, from, to] = arrow.key();
        const bool isImplied = !(change == GraphChange::Removed ? before : after).at(from).contains(to);
        if (isImplied && (change == GraphChange::None || difference.isClosure || isCrowded))
            continue;
        picture.arrows.append({.from = from,
                               .to = to,
                               .count = *arrow,
                               .mark = markOf(change),
                               .isDashed = change == GraphChange::Removed});
    }
}

void addUnchangedRest(Picture &picture, const GraphDifference &difference, const QList<int> &boxes)
{
    QStringList names;
    for (qsizetype id = 0; id < boxes.size(); ++id) {
        if (boxes.at(id) == hidden && difference.nodes.at(id).isTarget)
            names.append(difference.nodes.at(id).name);
    }
    if (!names.isEmpty()) {
        const QString label = counted(names.size(), tr("%1 other target"), tr("%1 other targets"));
        picture.boxes.append(groupBox(label, wordFor(GraphChange::None), names, GraphChange::None));
    }
}

QString captionOf(const GraphDifference &difference)
{
    const auto targets = [&](GraphChange change) {
        return QString::number(std::ranges::count_if(
            difference.nodes, [change](const auto &node) { return node.isTarget && node.change == change; }));
    };
    const auto links = [&](GraphChange change) {
        return QString::number(std::ranges::count(difference.edges, change, &GraphDifference::Edge::change));
    };
    const QString ofTargets =
        tr("Targets: %1 added, %2 removed.").arg(targets(GraphChange::Added), targets(GraphChange::Removed));
    if (!difference.areLinksKnown)
        return tr("%1 Links cannot be compared: the builds do not both record them, or not in the same way.")
            .arg(ofTargets);
    return tr("%1 Links: %2 added, %3 removed.").arg(ofTargets, links(GraphChange::Added), links(GraphChange::Removed));
}

} // namespace

DifferencePicture differencePicture(const SnapshotPtr &baseline, const SnapshotPtr &other)
{
    if (baseline->build.graph.isEmpty() || other->build.graph.isEmpty()) {
        return {{},
                tr("The graphs cannot be compared, since the files of at least one of these builds record no targets. "
                   "Open the whole build folder in place of a lone cache or log.")};
    }
    const GraphDifference difference = graphDifference(baseline, other);
    DifferencePicture result{{}, captionOf(difference)};
    const QList<int> boxes = addBoxes(result.picture, difference);
    if (!result.picture.boxes.isEmpty()) {
        addArrows(result.picture, difference, boxes);
        addUnchangedRest(result.picture, difference, boxes);
    }
    return result;
}

} // namespace buildscope
