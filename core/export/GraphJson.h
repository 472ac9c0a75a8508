#pragma once

#include "core/analysis/graph/Dependence.h"
#include "core/analysis/graph/GraphListing.h"

#include <QJsonObject>

namespace buildscope {

/// Nodes are as in `show --format json`, with their users, counts and distance from the focus.
QJsonObject graphJson(const GraphIndex &index, const GraphListing &listing);

QJsonObject dependenceJson(const GraphIndex &index, const Dependence &answer);

} // namespace buildscope
