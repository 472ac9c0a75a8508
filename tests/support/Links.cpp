#include "tests/support/Links.h"

namespace buildscope::test {

const Node &nodeNamed(const TargetGraph &graph, const QString &name)
{
    const auto id = graph.find(name);
    if (!id)
        qFatal("There is no node %s", qUtf8Printable(name));
    return graph.node(*id);
}

QString linksOf(const TargetGraph &graph, const QString &name)
{
    const Node &node = nodeNamed(graph, name);
    const QStringList marks{{}, u"~"_s, u"!"_s};
    QStringList links;
    for (const Link &link : node.links)
        links.append(graph.node(link.to).label() + marks.at(static_cast<int>(link.kind)));
    links.sort();
    return node.linksRecorded ? links.join(u' ') : u"?"_s;
}

} // namespace buildscope::test
