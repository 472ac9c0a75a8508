#pragma once

#include "core/model/CodePlaces.h"

#include <QJsonValue>

namespace buildscope {

/// The `backtraceGraph` of one file of a File API reply.
class BacktraceGraph
{
public:
    /// Adds its lines to the places.
    BacktraceGraph(const QJsonValue &graph, CodePlaces &places);

    /// The place that a `backtrace` member stands for: noPlace if it is absent or out of range.
    PlaceId placeOf(const QJsonValue &backtrace) const { return m_placeByNode.value(backtrace.toInt(-1), noPlace); }

private:
    QList<PlaceId> m_placeByNode;
};

} // namespace buildscope
