#pragma once

#include "core/analysis/graph/Dependence.h"

#include <QJsonObject>

namespace buildscope {

/// The part of a graph that the `graph` command lists.
struct GraphListing {
    std::optional<NodeId> focus;
    int depth = anyDepth;
    bool isReversed = false; ///< Follows users rather than links.
};

QString graphText(const GraphIndex &index, const GraphListing &listing, int width);
/// Nodes are as in `show --format json`, with their users, counts and distance from the focus.
QJsonObject graphJson(const GraphIndex &index, const GraphListing &listing);

/// The paths, one a line, and the evidence for each step of the shortest.
QString dependenceText(const GraphIndex &index, const Dependence &answer);
QJsonObject dependenceJson(const GraphIndex &index, const Dependence &answer);

} // namespace buildscope
