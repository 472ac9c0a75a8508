#include "core/export/GraphText.h"

#include "core/export/BuildJson.h"
#include "core/export/GraphWording.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <numeric>

namespace buildscope {
namespace {

const Digraph &followed(const GraphIndex &index, const GraphListing &listing)
{
    return listing.isReversed ? index.users : index.links;
}

/// Nearest first around a focus, and otherwise all by name.
QList<NodeId> listedNodes(const GraphIndex &index, const GraphListing &listing)
{
    if (listing.focus)
        return QList{*listing.focus} + reachedFrom(followed(index, listing), {*listing.focus}, listing.depth);
    QList<NodeId> all(index.graph().size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::sort(all, {}, [&](NodeId id) -> const QString & { return index.node(id).name; });
    return all;
}

/// By node; empty without a focus.
QList<int> distancesOf(const GraphIndex &index, const GraphListing &listing)
{
    return listing.focus ? distancesFrom(followed(index, listing), {*listing.focus}, listing.depth) : QList<int>();
}

QString listingHeading(const GraphIndex &index, const GraphListing &listing, qsizetype reached)
{
    if (!listing.focus)
        return graphSize(index);
    const QString name = index.node(*listing.focus).label();
    const QString direct = QString::number(followed(index, listing)[*listing.focus].size());
    QString text = listing.isReversed ? tr("%1 is needed by %2 (%3 directly)") : tr("%1 pulls in %2 (%3 directly)");
    text = text.arg(name, QString::number(reached), direct);
    return listing.depth == anyDepth ? text : tr("%1, to depth %2").arg(text, QString::number(listing.depth));
}

QString nodeText(const GraphIndex &index, NodeId id, const GraphListing &listing, int width)
{
    const Node &node = index.node(id);
    QStringList remarks{kindWords(node.kind), troubleWord(index.facts[id].trouble)};
    if (!listing.isReversed && node.isTarget() && node.links.isEmpty())
        remarks.append(node.linksRecorded ? tr("links nothing") : tr("links not recorded"));
    remarks.removeAll(QString());

    QString text = styled(node.label(), TextStyle::Bold) + u"  "_s
                   + styled(u'(' + remarks.join(u", "_s) + u')', TextStyle::Faint) + u'\n';
    if (const QList<int> &next = followed(index, listing)[id]; !next.isEmpty())
        text += wrapped((listing.isReversed ? u"<- "_s : u"-> "_s) + index.labelsOf(next).join(u", "_s), width, 4);
    return text;
}

QJsonArray namesJson(const GraphIndex &index, const QList<NodeId> &nodes)
{
    QJsonArray names;
    for (const NodeId id : nodes)
        names.append(index.node(id).name);
    return names;
}

QJsonArray nameListsJson(const GraphIndex &index, const QList<QList<NodeId>> &lists)
{
    QJsonArray array;
    for (const QList<NodeId> &nodes : lists)
        array.append(namesJson(index, nodes));
    return array;
}

} // namespace

QString graphText(const GraphIndex &index, const GraphListing &listing, int width)
{
    if (index.graph().isEmpty())
        return wrapped(whyNoGraph(), width);
    const QList<NodeId> nodes = listedNodes(index, listing);
    const QList<int> distances = distancesOf(index, listing);

    QString text = listingHeading(index, listing, nodes.size() - 1) + u"\n\n"_s;
    for (const NodeId id : nodes) {
        const bool isAtTheEdge = listing.focus && distances[id] == listing.depth;
        const bool hasSomethingToSay = index.node(id).isTarget() || !followed(index, listing)[id].isEmpty();
        if (id == listing.focus || (hasSomethingToSay && !isAtTheEdge))
            text += nodeText(index, id, listing, width);
    }
    for (const QList<NodeId> &cycle : index.cycles) {
        if (!listing.focus || distances[cycle.first()] != unreached)
            text += u'\n' + wrapped(tr("Cycle: %1").arg(index.labelsOf(cycle).join(u", "_s)), width);
    }
    if (const QString caveat = graphCaveat(index); !caveat.isEmpty()) {
        text += u'\n' + wrapped(caveat, width);
        if (const QString &command = index.snapshot->build.structure.graphvizCommand; !command.isEmpty())
            text += tr("For the direct links, run this and open the build folder again:\n    %1\n").arg(command);
    }
    return text;
}

QJsonObject graphJson(const GraphIndex &index, const GraphListing &listing)
{
    const QList<int> distances = distancesOf(index, listing);
    QJsonArray nodes;
    for (const NodeId id : listedNodes(index, listing)) {
        QJsonObject node = nodeJson(*index.snapshot, index.node(id));
        node.insert(u"usedBy", namesJson(index, index.users[id]));
        node.insert(u"totalLinks", index.facts[id].totalLinks);
        node.insert(u"totalUsers", index.facts[id].totalUsers);
        node.insert(u"layer", index.facts[id].layer);
        node.insert(u"distance", listing.focus ? QJsonValue(distances[id]) : QJsonValue());
        nodes.append(node);
    }
    return {{u"format"_s, jsonFormat},
            {u"focus"_s, listing.focus ? QJsonValue(index.node(*listing.focus).name) : QJsonValue()},
            {u"closureOnly"_s, index.snapshot->build.structure.closureOnly},
            {u"nodes"_s, nodes},
            {u"cycles"_s, nameListsJson(index, index.cycles)}};
}

QString dependenceText(const GraphIndex &index, const Dependence &answer)
{
    if (answer.paths.isEmpty())
        return noPathText(index, answer) + u'\n';
    QString text;
    for (const LinkPath &path : answer.paths)
        text += styled(index.labelsOf(path).join(u" -> "_s), TextStyle::Bold) + u'\n';
    if (answer.paths.size() > 1)
        return text + u'\n' + pathsHeading(answer) + u".\n"_s;

    text += u'\n';
    const LinkPath &path = answer.paths.first();
    for (qsizetype step = 1; step < path.size(); ++step) {
        const Link &link = *index.link(path[step - 1], path[step]);
        text += tr("  %1 needs %2: %3")
                    .arg(index.node(path[step - 1]).label(), index.node(path[step]).label(), linkWords(link));
        if (link.origin.isValid())
            text += u"  "_s + styled(index.snapshot->describe(link.origin), TextStyle::Faint);
        text += u'\n';
    }
    return answer.isComplete ? text : text + tr("\nThis is the shortest path. --all lists the others.\n");
}

QJsonObject dependenceJson(const GraphIndex &index, const Dependence &answer)
{
    return {{u"format"_s, jsonFormat},
            {u"from"_s, index.node(answer.from).name},
            {u"to"_s, index.node(answer.to).name},
            {u"paths"_s, nameListsJson(index, answer.paths)},
            {u"complete"_s, answer.isComplete},
            {u"unrecorded"_s, namesJson(index, answer.unrecorded)}};
}

} // namespace buildscope
