#include "core/assemble/targets/LinkWriter.h"

#include "core/assemble/targets/LinkItem.h"

namespace buildscope {

LinkWriter::LinkWriter(TargetGraph &graph)
    : m_graph(graph)
{
}

void LinkWriter::begin(NodeId from)
{
    if (from == m_from)
        return;
    m_from = from;
    m_positions.resize(m_graph.size());
    Node &node = m_graph.node(from);
    node.linksRecorded = true;
    for (int position = 0; position < node.links.size(); ++position)
        m_positions[node.links.at(position).to] = position;
    m_flags = {node.linkFlags.cbegin(), node.linkFlags.cend()};
}

bool LinkWriter::has(NodeId to) const
{
    const QList<Link> &links = m_graph.nodes().at(m_from).links;
    const int position = m_positions.value(to);
    return position < links.size() && links.at(position).to == to;
}

void LinkWriter::add(const Link &link)
{
    if (link.to == m_from)
        return;
    QList<Link> &links = m_graph.node(m_from).links;
    if (!has(link.to)) {
        if (link.to >= m_positions.size())
            m_positions.resize(2 * m_graph.size());
        m_positions[link.to] = static_cast<int>(links.size());
        links.append(link);
        return;
    }
    Link &known = links[m_positions.at(link.to)];
    const PlaceId earlier = known.declaredAt;
    if (link.kind < known.kind)
        known = link;
    else if (link.kind == known.kind && link.scope != known.scope)
        known.scope = LinkScope::General;
    if (known.declaredAt == noPlace)
        known.declaredAt = earlier == noPlace ? link.declaredAt : earlier;
}

void LinkWriter::addItem(QStringView text, Link pattern)
{
    const LinkItem item = linkItem(text.trimmed());
    if (item.name.isEmpty() || isLinkFeatureMarker(item.name))
        return;
    if (item.isFlag) {
        if (!m_flags.contains(item.name))
            m_graph.node(m_from).linkFlags.append(item.name);
        m_flags.insert(item.name);
        return;
    }
    pattern.to = m_graph.ensure(item.name);
    if (Node &node = m_graph.node(pattern.to); node.evidence.isEmpty()) {
        node.kind = item.kind;
        node.evidence = {pattern.origin};
    }
    add(pattern);
}

} // namespace buildscope
