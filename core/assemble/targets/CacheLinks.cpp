#include "core/assemble/targets/CacheLinks.h"

#include "core/assemble/targets/LinkItem.h"
#include "core/assemble/targets/LinkWriter.h"
#include "core/model/CMakeValue.h"

#include <utility>

namespace buildscope {
namespace {

std::optional<LinkScope> scopeOf(QStringView word)
{
    if (word == u"general")
        return LinkScope::General;
    if (word == u"debug")
        return LinkScope::Debug;
    return word == u"optimized" ? std::optional(LinkScope::Optimized) : std::nullopt;
}

/// Nothing in a cache says what an alias stands for, so this goes by how projects name them.
std::optional<NodeId> aliasedTarget(const QString &item, NodeId user, const TargetGraph &graph,
                                    const Variables &variables)
{
    const qsizetype separator = item.indexOf(u"::");
    if (separator <= 0)
        return std::nullopt;
    const QString space = item.first(separator);
    const QString name = item.sliced(separator + 2);
    // The namespace of a package that was found installed holds imported targets.
    const Variable *package = variables.find(space + u"_DIR"_s);
    if (package && !isOff(package->value) && package->help.contains(u"configuration file"))
        return std::nullopt;

    const QString lower = space.toLower();
    const QStringList candidates{space + u'_' + name, lower + u'_' + name, graph.node(user).name + u'_' + name, name,
                                 lower + u'-' + name, space + name};
    for (const QString &candidate : candidates) {
        const auto id = graph.find(candidate);
        if (id && id != user && graph.node(*id).isTarget() && graph.node(*id).kind != NodeKind::Executable)
            return id;
    }
    return std::nullopt;
}

void addEntry(TargetGraph &graph, LinkWriter &writer, const LibDepends &depends, const Variables &variables)
{
    const NodeId owner = graph.ensure(depends.target);
    const bool hasBetterSource = graph.node(owner).linksRecorded;
    writer.begin(owner);
    std::optional<LinkScope> scope;
    for (const QString &item : splitList(depends.entry->value)) {
        if (!scope && (scope = scopeOf(item)))
            continue;
        Link link{.scope = std::exchange(scope, {}).value_or(LinkScope::General), .origin = depends.entry->origin};
        const auto alias = aliasedTarget(item, owner, graph, variables);
        if (hasBetterSource && link.scope != LinkScope::General) {
            const auto to = alias ? alias : graph.find(linkItem(item).name);
            if (!to || !writer.has(*to))
                continue;
        }
        if (!alias) {
            writer.addItem(item, link);
            continue;
        }
        link.to = *alias;
        link.certainty = Certainty::Inferred;
        writer.add(link);
        if (QStringList &aliases = graph.node(*alias).aliases; !aliases.contains(item))
            aliases.append(item);
    }
}

} // namespace

QList<LibDepends> libDependsIn(const Variables &variables)
{
    constexpr QStringView suffix = u"_LIB_DEPENDS";
    QList<LibDepends> entries;
    for (const Variable &variable : variables) {
        if (variable.type == VariableType::Static && variable.name.endsWith(suffix) && variable.name != suffix)
            entries.append({variable.name.chopped(suffix.size()), &variable});
    }
    return entries;
}

void addCacheLinks(TargetGraph &graph, const QList<LibDepends> &entries, const Variables &variables)
{
    for (const LibDepends &depends : entries) {
        Node &owner = graph.node(graph.ensure(depends.target));
        if (!owner.isTarget())
            owner.kind = NodeKind::Library;
        // The line with the links tells more than one that only names the target.
        owner.evidence.insert(owner.linksRecorded ? owner.evidence.size() : 0, depends.entry->origin);
    }
    LinkWriter writer(graph);
    for (const LibDepends &depends : entries)
        addEntry(graph, writer, depends, variables);
}

} // namespace buildscope
