#include "ui/graph/GraphPages.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/SubjectLookup.h"
#include "core/analysis/time/Duration.h"
#include "core/export/GraphWording.h"
#include "core/model/Wording.h"
#include "core/model/flags/BuildFlags.h"
#include "ui/graph/GraphAction.h"
#include "ui/shell/Navigator.h"

namespace buildscope {
namespace {

/// The list beside the graph has the rest, and rich text is slow.
constexpr qsizetype mostRows = 60;
constexpr qsizetype longestChain = 20;
constexpr qsizetype mostCycles = 10;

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

Html nodeRow(const GraphIndex &index, NodeId id)
{
    return spaced({nameLink(index, id), troubleBadge(index.facts[id].trouble)});
}

Html nodeRows(const GraphIndex &index, const QList<NodeId> &nodes)
{
    return Html::paragraph(Html::capped(nodes, mostRows, [&](NodeId id) { return nodeRow(index, id); }));
}

Html nameChain(const GraphIndex &index, const QList<NodeId> &nodes, const QString &separator)
{
    return Html::capped(nodes, longestChain, [&](NodeId id) { return nameLink(index, id); }, separator);
}

/// The line of the project's code or, where that is unknown, the generated file that tells of it.
Html declarationLink(const GraphIndex &index, PlaceId place, const Evidence &evidence)
{
    const StackFrame line = index.graph().places().declaration(place);
    return line.file.isEmpty() ? Html::evidence(*index.snapshot, evidence, 2) : Html::place(*index.snapshot, line);
}

/// For a target that a helper function makes, the calls inside that function.
Html callsBeneath(const GraphIndex &index, PlaceId place)
{
    const StackFrame shown = index.graph().places().declaration(place);
    QList<Html> calls;
    for (const StackFrame &frame : index.graph().places().stack(place)) {
        if (frame.file == shown.file && frame.line == shown.line)
            break;
        calls.prepend(Html::place(*index.snapshot, frame));
    }
    return calls.isEmpty() ? Html() : Html::paragraph(Html::muted(tr("through ")) + Html::join(calls, u", "_s));
}

Html linkRow(const GraphIndex &index, const Link &link, const Node &user)
{
    const Node &node = index.node(link.to);
    QList<Html> parts{nodeRow(index, link.to)};
    if (!node.linksRecorded && node.kind != NodeKind::File && !index.facts[link.to].isSystemLibrary)
        parts.append(Html::badge(tr("not recorded")));
    if (link.kind == LinkKind::Order || link.scope != LinkScope::General || link.certainty == Certainty::Inferred)
        parts.append(Html::muted(linkWords(link)));
    const StackFrame line = index.graph().places().declaration(link.declaredAt);
    const StackFrame usersLine = index.graph().places().declaration(user.declaredAt);
    if (line.file != usersLine.file)
        parts.append(Html::place(*index.snapshot, line));
    else if (line.line != usersLine.line)
        parts.append(Html::muted(tr("line %1").arg(line.line).replace(u' ', QChar::Nbsp)));
    return spaced(parts);
}

Html identity(const GraphIndex &index, NodeId id)
{
    const Node &node = index.node(id);
    const bool showsFolder = !node.folder.isEmpty() && node.declaredAt == noPlace;
    Html page = Html::title(node.label());
    page += Html::paragraph(
        Html::dotted({Html::muted(kindWords(node)), showsFolder ? Html::muted(node.folder + u'/') : Html(),
                      declarationLink(index, node.declaredAt, node.evidence), troubleBadge(index.facts[id].trouble)}));
    page += callsBeneath(index, node.declaredAt);
    if (node.name != node.label())
        page += Html::paragraph(Html::code(node.name));
    if (!node.aliases.isEmpty())
        page += Html::paragraph(Html::muted(tr("Also called %1").arg(listed(node.aliases))));
    return page;
}

/// The findings and packages that name it.
Html mentions(const Snapshot &snapshot, const Node &node)
{
    Html page;
    for (const Finding *finding : findingsAbout(snapshot, subjectOf(node)))
        page +=
            Html::paragraph(spaced({Html::badge(finding->severity), Html::link(finding->title, subjectOf(*finding))}));
    for (const Package &package : snapshot.build.packages) {
        const Html name = Html::link(package.name, {Subject::Kind::Package, package.name});
        if (package.nodes.contains(node.name))
            page += Html::paragraph(Html::muted(tr("Stands for the package ")) + name);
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

Html otherViews(const GraphIndex &index, NodeId id)
{
    const Node &node = index.node(id);
    const Build &build = index.snapshot->build;
    const auto linkTo = [id](ViewId view, const QString &label) {
        return GraphAction{GraphAction::Kind::ShowInView, id, static_cast<int>(view)}.link(label);
    };
    QList<Html> links;
    if (build.flags && build.flags->target(node.name))
        links.append(linkTo(ViewId::Flags, tr("Its flags")));
    if (!node.outputs.isEmpty())
        links.append(linkTo(ViewId::Binaries, node.kind == NodeKind::Static ? tr("Its binary") : tr("What it loads")));
    if (const qint64 time = index.facts[id].buildTime; time > 0)
        links.append(linkTo(ViewId::Time, tr("Built in %1").arg(durationText(time))));
    return links.isEmpty() ? Html() : Html::paragraph(Html::dotted(links));
}

Html linksSection(const GraphIndex &index, NodeId id)
{
    const Node &node = index.node(id);
    if (!node.linksRecorded)
        return Html::section(tr("Links")) + Html::paragraph(Html::muted(tr("Not recorded: it may link others.")));
    if (node.links.isEmpty())
        return Html::section(tr("Links nothing"));
    return Html::section(tr("Links %L1 · pulls in %L2").arg(node.links.size()).arg(index.facts[id].totalLinks))
           + Html::paragraph(
               Html::capped(node.links, mostRows, [&](const Link &link) { return linkRow(index, link, node); }));
}

Html usersSection(const GraphIndex &index, NodeId id)
{
    const QList<NodeId> &users = index.users[id];
    if (users.isEmpty())
        return index.linkCount == 0 ? Html() : Html::section(tr("No recorded target links it"));
    return Html::section(tr("Used by %L1 · needed by %L2").arg(users.size()).arg(index.facts[id].totalUsers))
           + nodeRows(index, users);
}

Html waysSection(const GraphIndex &index)
{
    const QList<Remedy> ways = waysToLearnMore(index.snapshot->build);
    Html section = ways.isEmpty() ? Html() : Html::section(tr("To learn more"));
    for (int number = 0; number < ways.size(); ++number) {
        section += Html::paragraph(ways[number].text) + Html::codeBlock(ways[number].command)
                   + Html::paragraph(GraphAction{GraphAction::Kind::CopyCommand, number}.link(tr("Copy the command")));
    }
    return section;
}

} // namespace

Subject subjectOf(const Node &node)
{
    return {Subject::Kind::Node, node.name};
}

Html buildPage(const GraphIndex &index)
{
    const QString &name = index.snapshot->build.name;
    Html page = Html::title(name.isEmpty() ? tr("This build") : name) + Html::paragraph(Html::muted(graphSize(index)));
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
        page += Html::capped(
            index.cycles, mostCycles,
            [&](const QList<NodeId> &cycle) { return Html::paragraph(nameChain(index, cycle, u", "_s)); }, {});
    }
    return page + waysSection(index);
}

Html hintsSection(bool isMatrix)
{
    using Hints = QList<std::pair<QString, QString>>;
    const Hints ofPicture{{tr("Drag, wheel"), tr("to pan and zoom")},
                          {tr("Arrow keys"), tr("from box to box")},
                          {tr("Shift+arrows"), tr("to pan")},
                          {tr("Escape"), tr("leaves the focus")}};
    const Hints ofMatrix{{tr("Ctrl+wheel"), tr("to zoom")}, {tr("Arrow keys"), tr("from cell to cell")}};
    const Hints ofBoth{{tr("Click"), tr("for details")},
                       {tr("Double-click"), tr("to focus or open")},
                       {tr("Return"), tr("as a double click")},
                       {tr("Backspace"), tr("closes the group")}};
    QList<QList<Html>> rows;
    for (const auto &[input, effect] : ofBoth + (isMatrix ? ofMatrix : ofPicture))
        rows.append(QList<Html>{Html::muted(input), effect});
    return Html::section(tr("Finding your way")) + Html::table(rows);
}

Html nodePage(const GraphIndex &index, NodeId id, std::optional<NodeId> focus)
{
    const Node &node = index.node(id);
    Html page =
        identity(index, id) + otherViews(index, id) + mentions(*index.snapshot, node) + questions(index, id, focus);
    if (index.facts[id].cycle >= 0)
        page += Html::section(tr("Its shortest cycle"))
                + Html::paragraph(nameChain(index, shortestPath(index.links, id, id), u" → "_s));
    if (node.kind != NodeKind::File && !index.facts[id].isSystemLibrary)
        page += linksSection(index, id);
    page += usersSection(index, id);
    if (!node.linkFlags.isEmpty())
        page += Html::section(tr("Linker flags")) + Html::paragraph(Html::code(node.linkFlags.join(u' ')));
    return page + waysSection(index);
}

Html groupPage(const GraphIndex &index, const Scene &scene, int box)
{
    const PictureBox &group = scene.picture.boxes[box];
    return Html::title(group.label)
           + Html::paragraph(Html::muted(group.note + u" · "_s)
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
            + Html::dotted({Html::muted(linkWords(link)), declarationLink(index, link.declaredAt, {link.origin})}));
    };
    return Html::title(u"%1 → %2"_s.arg(scene.picture.boxes[fromBox].label, scene.picture.boxes[toBox].label))
           + Html::section(counted(links.size(), tr("%1 link"), tr("%1 links")))
           + Html::capped(links, mostRows, row, {});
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
    page += Html::paragraph(Html::muted(pathsHeading(answer)));
    for (int number = 0; number < answer.paths.size(); ++number) {
        const LinkPath &path = answer.paths[number];
        const QString length = counted(path.size() - 1, tr("%1 link"), tr("%1 links"));
        page += Html::section(number == 0 ? tr("Shortest · %1").arg(length) : length);
        Html row = nameChain(index, path, u" → "_s);
        if (answer.paths.size() > 1)
            row += Html::muted(u" · "_s)
                   + GraphAction{GraphAction::Kind::LightPath, number}.link(Html::muted(tr("light only this")));
        page += Html::paragraph(row);
    }
    return page;
}

} // namespace buildscope
