#include "core/readers/BacktraceGraph.h"

#include <QJsonArray>

#include <algorithm>

namespace buildscope {

BacktraceGraph::BacktraceGraph(const QJsonValue &graph, CodePlaces &places)
{
    const QJsonArray files = graph[u"files"].toArray();
    const QJsonArray commands = graph[u"commands"].toArray();
    const QJsonArray nodes = graph[u"nodes"].toArray();
    // CMake writes a caller before what it calls, so one pass finds every parent and follows no loop.
    for (const QJsonValue node : nodes) {
        const StackFrame frame{files.at(node[u"file"].toInt(-1)).toString(), std::max(node[u"line"].toInt(), 0),
                               commands.at(node[u"command"].toInt(-1)).toString()};
        m_placeByNode.append(frame.file.isEmpty() ? noPlace : places.add(frame, placeOf(node[u"parent"])));
    }
}

} // namespace buildscope
