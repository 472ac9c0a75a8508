#pragma once

#include "core/export/Json.h"

namespace buildscope {

QJsonObject nodeJson(const Snapshot &snapshot, const Node &node);
QJsonObject findingJson(const Snapshot &snapshot, const Finding &finding);

/// What `show --format json` prints.
QJsonObject buildJson(const Snapshot &snapshot);

/// What `check --format json` prints.
QJsonObject checkJson(const Snapshot &snapshot, const QList<Finding> &findings);

} // namespace buildscope
