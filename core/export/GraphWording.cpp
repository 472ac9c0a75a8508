#include "core/export/GraphWording.h"

#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope {

QString kindWords(NodeKind kind)
{
    constexpr std::array words{"program",         "static library",    "shared library", "module",
                               "object library",  "interface library", "utility target", "library",
                               "imported target", "library file",      "name only"};
    return tr(words.at(static_cast<size_t>(kind)));
}

QString kindWords(const Node &node)
{
    return node.kind == NodeKind::Library && !node.linksRecorded ? tr("target") : kindWords(node.kind);
}

QString linkWords(const Link &link)
{
    constexpr std::array kinds{"direct link", "linked directly or through another library", "build order only"};
    constexpr std::array visibilities{"", "public", "private", "interface"};
    constexpr std::array scopes{"", "in debug builds only", "in optimized builds only"};
    QStringList words{tr(kinds.at(static_cast<size_t>(link.kind))),
                      tr(visibilities.at(static_cast<size_t>(link.visibility))),
                      tr(scopes.at(static_cast<size_t>(link.scope)))};
    if (link.certainty == Certainty::Inferred)
        words.append(tr("inferred from an alias"));
    words.removeAll(QString());
    return words.join(u", "_s);
}

QString graphSize(const GraphIndex &index)
{
    const int targets = index.graph().targetCount();
    QStringList parts{counted(targets, tr("%1 target"), tr("%1 targets"))};
    if (const qsizetype outside = std::ranges::count(index.graph().nodes(), false, &Node::isTarget); outside > 0)
        parts.append(counted(outside, tr("%1 outside library"), tr("%1 outside libraries")));
    if (index.linkCount > 0)
        parts.append(counted(index.linkCount, tr("%1 link"), tr("%1 links")));
    return listed(parts);
}

QString graphCaveat(const GraphIndex &index)
{
    const BuildStructure &structure = index.snapshot->build.structure;
    if (std::ranges::none_of(index.graph().nodes(), &Node::linksRecorded))
        return tr("These files name the targets but do not record their links.");
    if (structure.closureOnly)
        return tr("An arrow means that a target ends up linking a library, either directly or through another one.");
    return {};
}

QList<Remedy> waysToLearnMore(const Build &build)
{
    const BuildStructure &structure = build.structure;
    QList<Remedy> ways;
    if (!structure.replyCommand.isEmpty()) {
        const bool tellsDirectLinks = structure.closureOnly && structure.graphvizCommand.isEmpty();
        ways.append(
            {tellsDirectLinks
                 ? tr("Run this once, and every configure records which links are direct, and which line "
                      "declares each target, link and flag:")
                 : tr("Run this once, and every configure records which line declares each target, link and flag:"),
             structure.replyCommand});
    }
    if (!structure.graphvizCommand.isEmpty() && structure.graphSource != GraphSource::Cache) {
        ways.append({tr("Before CMake 4.2, only a Graphviz file tells which links are direct. It holds until the next "
                        "configure:"),
                     structure.graphvizCommand});
    }
    return ways;
}

QString whyNoGraph()
{
    return tr("No targets are recorded in what was opened. A cache lists them only under older CMake policies, and a "
              "log never does. Open the whole build folder, with its build.ninja, Makefiles or File API reply.");
}

QString pathsHeading(const PathList &list)
{
    if (list.isComplete)
        return counted(list.paths.size(), tr("%1 path"), tr("%1 paths"));
    return counted(list.paths.size(), tr("%1 shortest path; there may be more"),
                   tr("The %1 shortest paths; there may be more"));
}

QString noPathText(const GraphIndex &index, const Dependence &answer)
{
    const QString from = index.node(answer.from).label();
    const QString to = index.node(answer.to).label();
    QString text = answer.unrecorded.isEmpty()
                       ? tr("%1 does not depend on %2.").arg(from, to)
                       : tr("No recorded link leads from %1 to %2, but the links of %3 are not recorded.")
                             .arg(from, to, listed(index.labelsOf(answer.unrecorded)));
    if (answer.holdsInReverse)
        text += u' ' + tr("%1 does depend on %2.").arg(to, from);
    return text;
}

} // namespace buildscope
