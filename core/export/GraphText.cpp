#include "core/export/GraphText.h"

#include "core/export/GraphWording.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

QString listingHeading(const GraphIndex &index, const GraphListing &listing, qsizetype reached)
{
    if (!listing.focus)
        return graphSize(index);
    const QString name = index.node(*listing.focus).label();
    const QString direct = QString::number(listing.followed(index)[*listing.focus].size());
    QString text = listing.isReversed ? tr("%1 is needed by %2 (%3 directly)") : tr("%1 pulls in %2 (%3 directly)");
    text = text.arg(name, QString::number(reached), direct);
    return listing.depth == anyDepth ? text : tr("%1, to depth %2").arg(text, QString::number(listing.depth));
}

QString nodeText(const GraphIndex &index, NodeId id, const GraphListing &listing, int width)
{
    const Node &node = index.node(id);
    QStringList remarks{kindWords(node), troubleWord(index.facts[id].trouble)};
    if (!listing.isReversed && node.isTarget() && node.links.isEmpty())
        remarks.append(node.linksRecorded ? tr("links nothing") : tr("links not recorded"));
    remarks.removeAll(QString());

    QString text = styled(node.label(), TextStyle::Bold) + u"  "_s
                   + styled(u'(' + remarks.join(u", "_s) + u')', TextStyle::Faint) + u'\n';
    if (const QList<int> &next = listing.followed(index)[id]; !next.isEmpty())
        text += wrapped((listing.isReversed ? u"<- "_s : u"-> "_s) + index.labelsOf(next).join(u", "_s), width, 4);
    return text;
}

} // namespace

QString graphText(const GraphIndex &index, const GraphListing &listing, int width)
{
    if (index.graph().isEmpty())
        return wrapped(whyNoGraph(), width);
    const QList<NodeId> nodes = listing.nodes(index);
    const QList<int> distances = listing.distances(index);

    QString text = listingHeading(index, listing, nodes.size() - 1) + u"\n\n"_s;
    for (const NodeId id : nodes) {
        const bool isAtTheEdge = listing.focus && distances[id] == listing.depth;
        const bool hasSomethingToSay = index.node(id).isTarget() || !listing.followed(index)[id].isEmpty();
        if (id == listing.focus || (hasSomethingToSay && !isAtTheEdge && !index.node(id).isDashboard()))
            text += nodeText(index, id, listing, width);
    }
    for (const QList<NodeId> &cycle : index.cycles) {
        if (!listing.focus || distances[cycle.first()] != unreached)
            text += u'\n' + wrapped(tr("Cycle: %1").arg(index.labelsOf(cycle).join(u", "_s)), width);
    }
    if (const QString caveat = graphCaveat(index); !caveat.isEmpty()) {
        text += u'\n' + wrapped(caveat, width);
        for (const Remedy &way : waysToLearnMore(index.snapshot->build))
            text += wrapped(way.text, width) + u"    "_s + way.command + u'\n';
    }
    return text;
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

} // namespace buildscope
