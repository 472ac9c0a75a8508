#include "core/export/GraphJson.h"

#include "core/export/BuildJson.h"

namespace buildscope {
namespace {

QJsonArray namesJson(const GraphIndex &index, const QList<NodeId> &nodes)
{
    QJsonArray names;
    for (const NodeId id : nodes)
        names.append(index.node(id).name);
    return names;
}

QJsonArray nameListsJson(const GraphIndex &index, const QList<QList<NodeId>> &lists)
{
    QJsonArray array;
    for (const QList<NodeId> &nodes : lists)
        array.append(namesJson(index, nodes));
    return array;
}

} // namespace

QJsonObject graphJson(const GraphIndex &index, const GraphListing &listing)
{
    const QList<int> distances = listing.distances(index);
    QJsonArray nodes;
    for (const NodeId id : listing.nodes(index)) {
        QJsonObject node = nodeJson(*index.snapshot, index.node(id));
        node.insert(u"usedBy", namesJson(index, index.users[id]));
        node.insert(u"totalLinks", index.facts[id].totalLinks);
        node.insert(u"totalUsers", index.facts[id].totalUsers);
        node.insert(u"layer", index.facts[id].layer);
        node.insert(u"distance", listing.focus ? QJsonValue(distances[id]) : QJsonValue());
        nodes.append(node);
    }
    return {{u"format"_s, jsonFormat},
            {u"focus"_s, listing.focus ? QJsonValue(index.node(*listing.focus).name) : QJsonValue()},
            {u"closureOnly"_s, index.snapshot->build.structure.closureOnly},
            {u"nodes"_s, nodes},
            {u"cycles"_s, nameListsJson(index, index.cycles)}};
}

QJsonObject dependenceJson(const GraphIndex &index, const Dependence &answer)
{
    return {{u"format"_s, jsonFormat},
            {u"from"_s, index.node(answer.from).name},
            {u"to"_s, index.node(answer.to).name},
            {u"paths"_s, nameListsJson(index, answer.paths)},
            {u"complete"_s, answer.isComplete},
            {u"unrecorded"_s, namesJson(index, answer.unrecorded)}};
}

} // namespace buildscope
