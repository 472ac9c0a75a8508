#include "core/model/TargetGraph.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <algorithm>
#include <array>

namespace buildscope {

QString toString(NodeKind kind)
{
    constexpr std::array<QStringView, 11> words{u"executable", u"static",    u"shared",    u"module",
                                                u"object",     u"interface", u"utility",   u"library",
                                                u"imported",   u"file",      u"unresolved"};
    return words.at(static_cast<size_t>(kind)).toString();
}

QString toString(LinkKind kind)
{
    constexpr std::array<QStringView, 3> words{u"direct", u"closure", u"order"};
    return words.at(static_cast<size_t>(kind)).toString();
}

bool isDashboardTarget(QStringView name)
{
    for (const QStringView model :
         {QStringView(u"Nightly"), QStringView(u"Experimental"), QStringView(u"Continuous")}) {
        if (name.startsWith(model)) {
            return isOneOf(name.sliced(model.size()), {u"", u"Start", u"Update", u"Configure", u"Build", u"Test",
                                                       u"Coverage", u"MemCheck", u"MemoryCheck", u"Submit"});
        }
    }
    return false;
}

bool Node::isDashboard() const
{
    return kind == NodeKind::Utility && isDashboardTarget(name);
}

QString Node::label() const
{
    return kind == NodeKind::File ? baseName(name) : name;
}

NodeId TargetGraph::ensure(const QString &name)
{
    if (const auto known = find(name))
        return *known;
    m_idByName.insert(name, size());
    m_nodes.append(Node{.name = name});
    return size() - 1;
}

std::optional<NodeId> TargetGraph::find(const QString &name) const
{
    const auto found = m_idByName.constFind(name);
    return found == m_idByName.cend() ? std::nullopt : std::optional(*found);
}

int TargetGraph::targetCount() const
{
    const auto counts = [](const Node &node) { return node.isTarget() && !node.isDashboard(); };
    return static_cast<int>(std::ranges::count_if(m_nodes, counts));
}

QList<QList<NodeId>> TargetGraph::users() const
{
    QList<QList<NodeId>> users(size());
    for (NodeId id = 0; id < size(); ++id) {
        for (const Link &link : node(id).links)
            users[link.to].append(id);
    }
    return users;
}

} // namespace buildscope
