#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/GraphKnowledge.h"
#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

#include <QSet>

namespace buildscope {
namespace {

using Change = ComparedCell::Change;
using State = ComparedCell::State;
using TargetLine = Alignment<Node>::Line;

constexpr QLatin1String debugMark("(debug)");
constexpr QLatin1String optimizedMark("(optimized)");

/// Generators write a file within the build folder relative to it, and that folder may be the source folder too.
QString placeOf(QString file)
{
    return pathKey(file.remove(sourceMark + u"/"_s).remove(buildMark + u"/"_s));
}

/// For each build, what to call each node in a list of links: a file by its base name, unless it lies in two places.
QList<QStringList> linkNames(const ComparedBuilds &builds)
{
    QList<QStringList> names(builds.size());
    QHash<QString, QSet<QString>> placesByLabel;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Node &node : builds.build(i).graph.nodes()) {
            names[i].append(node.isTarget() ? node.name : builds.neutral(i, node.name));
            if (node.kind == NodeKind::File)
                placesByLabel[node.label()].insert(placeOf(names.at(i).last()));
        }
    }
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const TargetGraph &graph = builds.build(i).graph;
        for (NodeId id = 0; id < graph.size(); ++id) {
            if (graph.node(id).kind == NodeKind::File && placesByLabel.value(graph.node(id).label()).size() == 1)
                names[i][id] = graph.node(id).label();
        }
    }
    return names;
}

QString scoped(const QString &name, LinkScope scope)
{
    if (scope == LinkScope::General)
        return name;
    return name + (scope == LinkScope::Debug ? debugMark : optimizedMark);
}

bool wouldList(const ComparedBuilds &builds, qsizetype silent, bool listsEvery, const TargetLine &line)
{
    if (builds.hasStopped(silent))
        return false;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (line.ofBuild.at(i)
            && wouldListTarget(builds.build(silent), listsEvery, builds.build(i), *line.ofBuild.at(i)))
            return true;
    }
    return false;
}

/// A cache records the links of libraries only. Any other target of unknown type can be anything.
QString kindWord(const Node &node)
{
    const bool isUntyped = node.kind == NodeKind::Library && !node.linksRecorded;
    return isUntyped ? u"target"_s : toString(node.kind);
}

ComparedRow targetRow(const ComparedBuilds &builds, const TargetLine &line, const QList<bool> &listEvery)
{
    ComparedRow row{.kind = ComparedRow::Kind::Target,
                    .section = CompareSection::Targets,
                    .name = line.key,
                    .title = line.key,
                    .subject = {Subject::Kind::Node, line.key}};
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const Node *node = line.ofBuild.at(i))
            row.cells.append(cellIfKnown(kindWord(*node), node->evidence));
        else
            row.cells.append({.state = wouldList(builds, i, listEvery.at(i), line) ? State::Absent : State::Unknown});
    }
    judgeCells(row, [&line](qsizetype before, qsizetype after) {
        const NodeKind old = line.ofBuild.at(before)->kind;
        const NodeKind now = line.ofBuild.at(after)->kind;
        return old == now || old == NodeKind::Library || now == NodeKind::Library ? Change::None : Change::Changed;
    });
    return row;
}

ComparedRow linksRow(const ComparedBuilds &builds, const TargetLine &line, const ComparedRow &target,
                     const QList<QStringList> &names)
{
    ComparedRow row = aspectRow(target, {}, tr("%1 links"));
    row.kind = ComparedRow::Kind::Links;
    row.name = target.name;
    row.rank = 1;

    QList<QStringList> links(builds.size());
    const Build *first = nullptr;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Node *node = line.ofBuild.at(i);
        // A configure that stopped has cached only the links that came before its error.
        const bool isPartial = builds.hasStopped(i) && builds.build(i).structure.graphSource == GraphSource::Cache;
        if (!node || !node->linksRecorded || isPartial || (first && !haveLikeLinks(*first, builds.build(i))))
            continue;
        first = first ? first : &builds.build(i);
        for (const Link &link : node->links) {
            bool counts = true;
            for (qsizetype other = 0; other < builds.size() && counts; ++other)
                counts = !line.ofBuild.at(other) || isComparedLink(link, builds.build(i), builds.build(other));
            if (counts)
                links[i].append(scoped(names.at(i).at(link.to), link.scope));
        }
        ComparedCell &cell = row.cells[i];
        cell.state = links.at(i).isEmpty() ? State::Empty : State::Present;
        cell.value = links.at(i).join(u' ');
        cell.origin = node->links.isEmpty() ? cell.origin : node->links.first().origin;
        for (const QString &name : links.at(i))
            cell.items.append({name});
    }
    judgeCells(row, [&](qsizetype before, qsizetype after) {
        if (links.at(before) == links.at(after))
            return Change::None;
        // Only a cache keeps the order in which the project wrote its links.
        const bool isOrdered = first->structure.graphSource == GraphSource::Cache;
        row.cells[after].items =
            markedItems(links.at(before), links.at(after), isOrdered ? ItemOrder::Matters : ItemOrder::Ignored);
        return changeOf(row.cells.at(after).items);
    });
    return row;
}

} // namespace

QString linkedName(QString item)
{
    return item.remove(debugMark).remove(optimizedMark);
}

QList<ComparedRow> targetRows(const ComparedBuilds &builds)
{
    Alignment<Node> targets(builds.size());
    QList<bool> listEvery;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        listEvery.append(listsEveryTarget(builds.snapshot(i)));
        for (const Node &node : builds.build(i).graph.nodes()) {
            if (node.isTarget())
                targets.add(i, node.name, node);
        }
    }
    const QList<QStringList> names = linkNames(builds);
    QList<ComparedRow> rows;
    for (const TargetLine &line : targets.lines()) {
        const ComparedRow target = targetRow(builds, line, listEvery);
        for (const ComparedRow &row : {target, linksRow(builds, line, target, names)}) {
            if (isInUse(row) && (builds.options().allRows || row.differs()))
                rows.append(row);
        }
    }
    return rows;
}

} // namespace buildscope
