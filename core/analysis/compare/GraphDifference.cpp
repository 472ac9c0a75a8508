#include "core/analysis/compare/GraphDifference.h"

#include "core/analysis/compare/GraphKnowledge.h"
#include "core/analysis/compare/SectionRows.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

GraphChange changeOfRow(const ComparedRow &row)
{
    if (!row.differs())
        return GraphChange::None;
    if (!row.comesOrGoes())
        return GraphChange::Changed;
    return row.cells.first().state == ComparedCell::State::Absent ? GraphChange::Added : GraphChange::Removed;
}

GraphChange changeOfLink(const ComparedRow &links, const MarkedItem &item)
{
    if (links.comesOrGoes())
        return changeOfRow(links);
    if (item.mark == MarkedItem::Mark::Added)
        return GraphChange::Added;
    return item.mark == MarkedItem::Mark::Removed ? GraphChange::Removed : GraphChange::None;
}

/// A library from outside came or went if all links to it did.
void markOutsideLibraries(GraphDifference &difference)
{
    QList<bool> isSeen(difference.nodes.size(), false);
    for (const GraphDifference::Edge &edge : std::as_const(difference.edges)) {
        GraphDifference::Vertex &library = difference.nodes[edge.to];
        if (!library.isTarget)
            library.change = !isSeen.at(edge.to) || library.change == edge.change ? edge.change : GraphChange::None;
        isSeen[edge.to] = true;
    }
}

bool recordsLinks(const Build &build)
{
    return std::ranges::any_of(build.graph.nodes(), &Node::linksRecorded);
}

} // namespace

GraphDifference graphDifference(const SnapshotPtr &baseline, const SnapshotPtr &other)
{
    GraphDifference difference{.areLinksKnown = recordsLinks(baseline->build) && recordsLinks(other->build)
                                                && haveLikeLinks(baseline->build, other->build),
                               .isClosure = baseline->build.structure.closureOnly};
    QHash<QString, int> idByName;
    const auto idOf = [&](const QString &name) {
        const int id = *idByName.insert(name, idByName.value(name, static_cast<int>(difference.nodes.size())));
        if (id == difference.nodes.size())
            difference.nodes.append({name});
        return id;
    };

    for (const ComparedRow &row : targetRows(ComparedBuilds({baseline, other}, {.allRows = true}))) {
        const int id = idOf(row.name);
        const ComparedCell &latest =
            row.cells.last().state > ComparedCell::State::Absent ? row.cells.last() : row.cells.first();
        if (row.kind == ComparedRow::Kind::Target) {
            difference.nodes[id] = {row.name, changeOfRow(row), true, latest.value == toString(NodeKind::Executable)};
            continue;
        }
        for (const MarkedItem &item : latest.items)
            difference.edges.append({id, idOf(linkedName(item.text)), changeOfLink(row, item)});
    }
    markOutsideLibraries(difference);
    return difference;
}

} // namespace buildscope
