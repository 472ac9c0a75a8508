#include "core/analysis/graph/NodeLookup.h"

#include "core/analysis/graph/TargetRole.h"
#include "core/input/Knowledge.h"
#include "core/knowledge/FileNames.h"
#include "core/readers/GeneratedBuild.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

namespace buildscope {
namespace {

QList<NodeId> nodesWhere(const TargetGraph &graph, const std::function<bool(const Node &)> &matches)
{
    QList<NodeId> found;
    for (NodeId id = 0; id < graph.size(); ++id) {
        if (matches(graph.node(id)))
            found.append(id);
    }
    return found;
}

} // namespace

QList<NodeId> nodesNamed(const TargetGraph &graph, const QString &name)
{
    if (const auto exact = graph.find(name))
        return {*exact};
    const std::array<std::function<bool(const Node &)>, 4> tests{
        [&](const Node &node) { return node.aliases.contains(name); },
        [&](const Node &node) { return node.label() == name; },
        [&](const Node &node) {
            return node.label().compare(name, Qt::CaseInsensitive) == 0
                   || node.aliases.contains(name, Qt::CaseInsensitive);
        },
        [&](const Node &node) {
            return !node.isTarget()
                   && (libraryStem(node.name) == name.toLower() || node.label().startsWith(name + u'.'));
        },
    };
    for (const auto &test : tests) {
        if (QList<NodeId> found = nodesWhere(graph, test); !found.isEmpty())
            return found;
    }
    return {};
}

QList<NodeId> nodesContaining(const TargetGraph &graph, const QString &text)
{
    const auto holdsText = [&](const QString &name) { return name.contains(text, Qt::CaseInsensitive); };
    QList<std::tuple<bool, qsizetype, NodeId>> ranked;
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node &node = graph.node(id);
        if (holdsText(node.name) || std::ranges::any_of(node.aliases, holdsText)) {
            const QString label = node.label();
            ranked.emplace_back(!label.startsWith(text, Qt::CaseInsensitive), label.size(), id);
        }
    }
    std::ranges::sort(ranked);
    QList<NodeId> found;
    for (const auto &entry : std::as_const(ranked))
        found.append(std::get<2>(entry));
    return found;
}

bool looksLikeTest(const Node &node)
{
    const TargetRole role = roleOf(node);
    return role == TargetRole::Test || role == TargetRole::Benchmark || isDashboardTarget(node.name);
}

bool isSystemLibrary(const Node &node)
{
    static const QSet<QString> names = [] {
        QSet<QString> all;
        for (const QStringList &row : knowledgeTable(u"system-libraries"_s))
            all.insert(row.first().toLower());
        return all;
    }();
    return !node.isTarget() && names.contains(libraryStem(node.name));
}

} // namespace buildscope
