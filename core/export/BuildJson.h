#pragma once

#include "core/load/Snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

namespace buildscope {

constexpr int jsonFormat = 1;

/// An empty string is an unknown value, which JSON has as null.
QJsonValue stringOrNull(const QString &text);
QJsonArray evidenceJson(const Snapshot &snapshot, const Evidence &evidence);
QJsonArray findingsJson(const Snapshot &snapshot, const QList<Finding> &findings);
QJsonObject nodeJson(const Snapshot &snapshot, const Node &node);

/// What `show --format json` prints.
QJsonObject buildJson(const Snapshot &snapshot);

QString jsonText(const QJsonObject &object);

} // namespace buildscope
