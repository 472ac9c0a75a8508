#include "core/analysis/Relations.h"

#include "core/analysis/SubjectLookup.h"
#include "core/model/CMakeValue.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using Kind = Subject::Kind;

constexpr QStringView linksSuffix = u"_LIB_DEPENDS";

/// The names that were gathered for a subject, with repeats, and some of things that the build does not have.
struct Related {
    QStringList findings;
    QStringList tools;
    QStringList packages;
    QStringList variables;
    QStringList nodes;
    Evidence lines;
};

Evidence allEvidence(const Tool &tool)
{
    Evidence evidence = tool.evidence + tool.host.evidence;
    for (const ToolDetail &detail : tool.details)
        evidence += detail.evidence;
    return evidence;
}

bool overlap(const Evidence &few, const Evidence &others)
{
    return std::ranges::any_of(few, [&](Origin origin) { return origin.line > 0 && others.contains(origin); });
}

bool standsFor(const Tool &tool, const Package &package)
{
    return package.name.compare(tool.id, Qt::CaseInsensitive) == 0 || overlap(tool.evidence, package.evidence);
}

/// The `name` of each item that passes the test.
template <class Items, class Item, class Test>
QStringList namesWhere(const Items &items, QString Item::*name, Test test)
{
    QStringList names;
    for (const Item &item : items) {
        if (test(item))
            names.append(item.*name);
    }
    return names;
}

QStringList findingsNaming(const Snapshot &snapshot, QStringList Finding::*list, const QString &name)
{
    return namesWhere(snapshot.findings, &Finding::key,
                      [&](const Finding &finding) { return (finding.*list).contains(name); });
}

QStringList variablesAt(const Build &build, Evidence evidence)
{
    std::ranges::sort(evidence);
    return namesWhere(build.variables, &Variable::name,
                      [&](const Variable &variable) { return std::ranges::binary_search(evidence, variable.origin); });
}

/// The nodes that a variable's value names, and then the targets that link them.
QStringList nodesInValue(const TargetGraph &graph, const QString &value)
{
    QStringList names;
    QSet<NodeId> libraries;
    for (const QString &item : splitList(value)) {
        if (const auto id = graph.find(item); id && !graph.node(*id).isTarget()) {
            libraries.insert(*id);
            names.append(item);
        }
    }
    if (libraries.isEmpty())
        return {};
    return names + namesWhere(graph.nodes(), &Node::name, [&](const Node &node) {
               return std::ranges::any_of(node.links, [&](const Link &link) { return libraries.contains(link.to); });
           });
}

Related aroundLine(const Snapshot &snapshot, Origin origin)
{
    const Build &build = snapshot.build;
    const auto citesIt = [origin](const auto &item) { return overlap({origin}, item.evidence); };
    return {.findings = namesWhere(snapshot.findings, &Finding::key, citesIt),
            .tools = namesWhere(build.toolchain, &Tool::id,
                                [origin](const Tool &tool) { return overlap({origin}, allEvidence(tool)); }),
            .packages = namesWhere(build.packages, &Package::name, citesIt),
            .variables = variablesAt(build, {origin}),
            .nodes = namesWhere(build.graph.nodes(), &Node::name, citesIt)};
}

Related aroundVariable(const Snapshot &snapshot, const Variable &variable)
{
    const Build &build = snapshot.build;
    // All the options of a command share its line, which therefore says nothing of any one of them.
    Related related = build.variables.find(variable.name) ? aroundLine(snapshot, variable.origin) : Related();
    related.findings += findingsNaming(snapshot, &Finding::variables, variable.name);
    if (variable.name.endsWith(linksSuffix)) {
        related.nodes = {variable.name.chopped(linksSuffix.size())};
        return related;
    }
    related.nodes = nodesInValue(build.graph, variable.value);
    const bool isLinked = !related.nodes.isEmpty();
    for (const Package &package : build.packages) {
        if (!package.variables.contains(variable.name))
            continue;
        related.packages.append(package.name);
        related.findings += findingsNaming(snapshot, &Finding::packages, package.name);
        if (!isLinked)
            related.nodes += package.neededBy;
    }
    return related;
}

Related aroundPackage(const Snapshot &snapshot, const Package &package)
{
    return {.findings = findingsNaming(snapshot, &Finding::packages, package.name),
            .tools = namesWhere(snapshot.build.toolchain, &Tool::id,
                                [&](const Tool &tool) { return standsFor(tool, package); }),
            .variables = package.variables,
            .nodes = package.nodes + package.neededBy,
            .lines = package.evidence};
}

Related aroundTool(const Snapshot &snapshot, const Tool &tool)
{
    Related related{.findings = findingsNaming(snapshot, &Finding::tools, tool.id),
                    .variables = variablesAt(snapshot.build, allEvidence(tool)),
                    .lines = tool.evidence};
    for (const Package &package : snapshot.build.packages) {
        if (standsFor(tool, package)) {
            related.packages.append(package.name);
            related.nodes += package.neededBy;
        }
    }
    return related;
}

Related aroundNode(const Snapshot &snapshot, const Node &node)
{
    const Build &build = snapshot.build;
    Related related{.findings = findingsNaming(snapshot, &Finding::nodes, node.name)};
    related.packages = namesWhere(build.packages, &Package::name, [&](const Package &package) {
        return package.nodes.contains(node.name) || package.neededBy.contains(node.name);
    });
    if (node.isTarget())
        related.variables = {node.name + linksSuffix.toString()};
    else
        related.variables = namesWhere(build.variables, &Variable::name,
                                       [&](const Variable &variable) { return variable.value == node.name; });
    return related;
}

Related aroundFinding(const Finding &finding)
{
    return {.tools = finding.tools,
            .packages = finding.packages,
            .variables = finding.variables,
            .nodes = finding.nodes,
            .lines = finding.evidence};
}

Related around(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    switch (subject.kind) {
    case Kind::Variable:
        if (const Variable *variable = build.setting(subject.name))
            return aroundVariable(snapshot, *variable);
        break;
    case Kind::Package:
        if (const Package *package = build.package(subject.name))
            return aroundPackage(snapshot, *package);
        break;
    case Kind::Tool:
        if (const Tool *tool = build.tool(subject.name))
            return aroundTool(snapshot, *tool);
        break;
    case Kind::Node:
        if (const auto id = build.graph.find(subject.name))
            return aroundNode(snapshot, build.graph.node(*id));
        break;
    case Kind::Finding:
        if (const Finding *finding = findingFor(snapshot, subject))
            return aroundFinding(*finding);
        break;
    case Kind::Source:
        return aroundLine(snapshot, subject.origin);
    case Kind::CompiledFile:
    case Kind::Binary:
    case Kind::Step:
    case Kind::None:
        break;
    }
    return {};
}

} // namespace

QList<Subject> relatedTo(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    const Related related = around(snapshot, subject);
    QList<Subject> subjects;
    const auto add = [&](Kind kind, QStringList names, const auto &exists) {
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            if ((kind != subject.kind || name != subject.name) && exists(name))
                subjects.append({kind, name});
        }
    };
    add(Kind::Finding, related.findings, [](const QString &) { return true; });
    add(Kind::Tool, related.tools, [&](const QString &id) { return build.tool(id); });
    add(Kind::Package, related.packages, [&](const QString &name) { return build.package(name); });
    add(Kind::Variable, related.variables, [&](const QString &name) { return build.setting(name); });
    add(Kind::Node, related.nodes, [&](const QString &name) { return build.graph.find(name).has_value(); });
    for (const Origin origin : related.lines) {
        if (origin.isValid() && snapshot.sources.at(origin.file).kind == SourceKind::Log)
            subjects.append(Subject::at(origin));
    }
    return subjects;
}

QString labelOf(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    if (subject.kind == Kind::Source)
        return snapshot.describe(subject.origin);
    if (const Finding *finding = findingFor(snapshot, subject))
        return finding->title;
    if (const Tool *tool = subject.kind == Kind::Tool ? build.tool(subject.name) : nullptr)
        return tool->title;
    if (const auto id = subject.kind == Kind::Node ? build.graph.find(subject.name) : std::nullopt)
        return build.graph.node(*id).label();
    return subject.name;
}

} // namespace buildscope
