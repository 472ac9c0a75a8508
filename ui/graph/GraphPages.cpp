#include "ui/graph/GraphPages.h"

#include "core/export/GraphWording.h"
#include "core/model/Wording.h"
#include "ui/graph/GraphAction.h"

namespace buildscope {
namespace {

/// The list beside the graph has the rest, and rich text is slow.
constexpr qsizetype mostRows = 60;

Html muted(const Html &content)
{
    return Html::toned(content, Tone::Muted);
}

Html nameLink(const GraphIndex &index, NodeId id)
{
    return Html::link(index.node(id).label(), subjectOf(index.node(id)));
}

Html troubleBadge(NodeTrouble trouble)
{
    if (trouble == NodeTrouble::None)
        return {};
    return Html::badge(troubleWord(trouble), trouble >= NodeTrouble::Broken ? Tone::Bad : Tone::Warning);
}

Html spaced(const QList<Html> &parts)
{
    return Html::join(parts, u"  "_s);
}

template <class Item, class RowOf>
Html rowsOf(const QList<Item> &items, RowOf rowOf, const Html &separator = u"\n"_s, qsizetype most = mostRows)
{
    QList<Html> rows;
    for (const Item &item : items.mid(0, most))
        rows.append(rowOf(item));
    if (items.size() > most)
        rows.append(muted(tr("and %L1 more").arg(items.size() - most)));
    return Html::join(rows, separator);
}

Html nodeRow(const GraphIndex &index, NodeId id)
{
    return spaced({nameLink(index, id), troubleBadge(index.facts[id].trouble)});
}

Html nodeRows(const GraphIndex &index, const QList<NodeId> &nodes)
{
    return Html::paragraph(rowsOf(nodes, [&](NodeId id) { return nodeRow(index, id); }));
}

Html nameChain(const GraphIndex &index, const QList<NodeId> &nodes, const QString &separator)
{
    return rowsOf(nodes, [&](NodeId id) { return nameLink(index, id); }, separator, 20);
}

Html linkRow(const GraphIndex &index, const Link &link, const Evidence &ownEvidence)
{
    const Node &node = index.node(link.to);
    QList<Html> parts{nodeRow(index, link.to)};
    if (!node.linksRecorded && node.kind != NodeKind::File && !index.facts[link.to].isSystemLibrary)
        parts.append(Html::badge(tr("not recorded")));
    if (link.kind == LinkKind::Order || link.scope != LinkScope::General || link.certainty == Certainty::Inferred)
        parts.append(muted(linkWords(link)));
    if (!ownEvidence.contains(link.origin))
        parts.append(Html::evidence(*index.snapshot, {link.origin}));
    return spaced(parts);
}

Html identity(const GraphIndex &index, NodeId id)
{
    const Node &node = index.node(id);
    Html page = Html::title(node.label());
    page += Html::paragraph(
        Html::join({muted(kindWords(node.kind)), node.folder.isEmpty() ? Html() : muted(node.folder + u'/'),
                    Html::evidence(*index.snapshot, node.evidence, 2), troubleBadge(index.facts[id].trouble)},
                   muted(u" · "_s)));
    if (node.name != node.label())
        page += Html::paragraph(Html::code(node.name));
    if (!node.aliases.isEmpty())
        page += Html::paragraph(muted(tr("Also called %1").arg(listed(node.aliases))));
    return page;
}

/// The findings and packages that name it.
Html mentions(const Snapshot &snapshot, const Node &node)
{
    Html page;
    for (const Finding &finding : snapshot.findings) {
        if (finding.nodes.contains(node.name)) {
            page += Html::paragraph(spaced({Html::badge(toString(finding.severity), toneOf(finding.severity)),
                                            Html::link(finding.title, {Subject::Kind::Finding, finding.title})}));
        }
    }
    for (const Package &package : snapshot.build.packages) {
        const Html name = Html::link(package.name, {Subject::Kind::Package, package.name});
        if (package.nodes.contains(node.name))
            page += Html::paragraph(muted(tr("Stands for the package ")) + name);
        else if (package.impact == Impact::Blocking
                 && (package.neededBy.contains(node.name) || package.neededThrough.contains(node.name)))
            page += Html::paragraph(Html::toned(tr("Cannot be built without "), Tone::Bad) + name);
    }
    return page;
}

Html questions(const GraphIndex &index, NodeId id, std::optional<NodeId> focus)
{
    QList<Html> links;
    if (focus != id && index.linkCount > 0)
        links.append(Html::link(tr("Focus on it"), subjectOf(index.node(id))));
    if (focus && focus != id) {
        const bool isBeneath = index.facts[id].layer <= index.facts[*focus].layer;
        const auto [from, to] = isBeneath ? std::pair(*focus, id) : std::pair(id, *focus);
        links.append(GraphAction{GraphAction::Kind::AskWhy, from, to}.link(
            tr("Why does %1 need %2?").arg(index.node(from).label(), index.node(to).label())));
    }
    if (index.facts[id].totalUsers > 0)
        links.append(GraphAction{GraphAction::Kind::ShowBreakage, id}.link(tr("What breaks without it?")));
    return links.isEmpty() ? Html() : Html::paragraph(Html::lines(links));
}

Html linksSection(const GraphIndex &index, NodeId id)
{
    const Node &node = index.node(id);
    if (!node.linksRecorded)
        return Html::section(tr("Links")) + Html::paragraph(muted(tr("Not recorded: it may link others.")));
    if (node.links.isEmpty())
        return Html::section(tr("Links nothing"));
    return Html::section(tr("Links %L1 · pulls in %L2").arg(node.links.size()).arg(index.facts[id].totalLinks))
           + Html::paragraph(rowsOf(node.links, [&](const Link &link) { return linkRow(index, link, node.evidence); }));
}

Html usersSection(const GraphIndex &index, NodeId id)
{
    const QList<NodeId> &users = index.users[id];
    if (users.isEmpty())
        return index.linkCount == 0 ? Html() : Html::section(tr("No recorded target links it"));
    return Html::section(tr("Used by %L1 · needed by %L2").arg(users.size()).arg(index.facts[id].totalUsers))
           + nodeRows(index, users);
}

Html caveatSection(const GraphIndex &index)
{
    const QString &command = index.snapshot->build.structure.graphvizCommand;
    const QString caveat = graphCaveat(index);
    if (caveat.isEmpty())
        return {};
    Html section = Html::section(tr("Direct links are unknown")) + Html::paragraph(caveat);
    if (command.isEmpty())
        return section;
    return section + Html::paragraph(tr("For the direct links, run this and open the build folder again:"))
           + Html::codeBlock(command)
           + Html::paragraph(GraphAction{GraphAction::Kind::CopyGraphvizCommand}.link(tr("Copy the command")));
}

} // namespace

Subject subjectOf(const Node &node)
{
    return {Subject::Kind::Node, node.name};
}

Html buildPage(const GraphIndex &index)
{
    const QString &name = index.snapshot->build.name;
    Html page = Html::title(name.isEmpty() ? tr("This build") : name) + Html::paragraph(muted(graphSize(index)));
    const QList<std::pair<NodeTrouble, QString>> headings{{NodeTrouble::Missing, tr("Missing")},
                                                          {NodeTrouble::Broken, tr("Broken")},
                                                          {NodeTrouble::Warned, tr("With a warning")}};
    for (const auto &[trouble, heading] : headings) {
        QList<NodeId> nodes;
        for (NodeId id = 0; id < index.graph().size(); ++id) {
            if (index.facts[id].trouble == trouble)
                nodes.append(id);
        }
        if (!nodes.isEmpty())
            page += Html::section(heading) + Html::paragraph(nameChain(index, nodes, u", "_s));
    }
    if (!index.cycles.isEmpty()) {
        page += Html::section(counted(index.cycles.size(), tr("%1 cycle"), tr("%1 cycles")));
        page += rowsOf(
            index.cycles, [&](const QList<NodeId> &cycle) { return Html::paragraph(nameChain(index, cycle, u", "_s)); },
            {}, 10);
    }
    return page + caveatSection(index) + Html::section(tr("Finding your way"))
           + Html::table({{muted(tr("Click")), tr("for details")},
                          {muted(tr("Double-click")), tr("to focus or open")},
                          {muted(tr("Drag, wheel")), tr("to pan and zoom")},
                          {muted(tr("Arrow keys")), tr("from box to box")},
                          {muted(tr("Shift+arrows")), tr("to pan")},
                          {muted(tr("Return")), tr("as a double click")},
                          {muted(tr("Backspace")), tr("closes the group")},
                          {muted(tr("Escape")), tr("leaves the focus")}});
}

Html nodePage(const GraphIndex &index, NodeId id, std::optional<NodeId> focus)
{
    const Node &node = index.node(id);
    Html page = identity(index, id) + mentions(*index.snapshot, node) + questions(index, id, focus);
    if (index.facts[id].cycle >= 0)
        page += Html::section(tr("Its shortest cycle"))
                + Html::paragraph(nameChain(index, shortestPath(index.links, id, id), u" → "_s));
    if (node.kind != NodeKind::File && !index.facts[id].isSystemLibrary)
        page += linksSection(index, id);
    page += usersSection(index, id);
    if (!node.linkFlags.isEmpty())
        page += Html::section(tr("Linker flags")) + Html::paragraph(Html::code(node.linkFlags.join(u' ')));
    return page + caveatSection(index);
}

Html groupPage(const GraphIndex &index, const Scene &scene, int box)
{
    const PictureBox &group = scene.picture.boxes[box];
    return Html::title(group.label)
           + Html::paragraph(muted(group.note + u" · "_s)
                             + GraphAction{GraphAction::Kind::ToggleGroup}.link(tr("Open the group")))
           + Html::section(tr("Members")) + nodeRows(index, scene.members[box]);
}

Html arrowPage(const GraphIndex &index, const Scene &scene, int fromBox, int toBox)
{
    const QList<std::pair<NodeId, NodeId>> links = scene.linksBetween(fromBox, toBox, index);
    const auto row = [&](const std::pair<NodeId, NodeId> &ends) {
        const Link &link = *index.link(ends.first, ends.second);
        return Html::paragraph(
            nameChain(index, {ends.first, ends.second}, u" → "_s) + u"\n"_s
            + Html::join({muted(linkWords(link)), Html::evidence(*index.snapshot, {link.origin})}, muted(u" · "_s)));
    };
    return Html::title(u"%1 → %2"_s.arg(scene.picture.boxes[fromBox].label, scene.picture.boxes[toBox].label))
           + Html::section(counted(links.size(), tr("%1 link"), tr("%1 links"))) + rowsOf(links, row, {});
}

Html dependencePage(const GraphIndex &index, const Dependence &answer)
{
    const QString from = index.node(answer.from).label();
    const QString to = index.node(answer.to).label();
    Html page = Html::title(tr("Why %1?").arg(to));
    if (answer.paths.isEmpty()) {
        page += Html::paragraph(noPathText(index, answer));
        if (answer.holdsInReverse)
            page += Html::paragraph(GraphAction{GraphAction::Kind::AskWhy, answer.to, answer.from}.link(
                tr("Why does %1 need %2?").arg(to, from)));
        return page;
    }
    page += Html::paragraph(muted(pathsHeading(answer)));
    for (int number = 0; number < answer.paths.size(); ++number) {
        const LinkPath &path = answer.paths[number];
        const QString length = counted(path.size() - 1, tr("%1 link"), tr("%1 links"));
        page += Html::section(number == 0 ? tr("Shortest · %1").arg(length) : length);
        Html row = nameChain(index, path, u" → "_s);
        if (answer.paths.size() > 1)
            row +=
                muted(u" · "_s) + GraphAction{GraphAction::Kind::LightPath, number}.link(muted(tr("light only this")));
        page += Html::paragraph(row);
    }
    return page;
}

} // namespace buildscope
