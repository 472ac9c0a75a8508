#pragma once

#include "core/analysis/Snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

namespace buildscope {

/// The "format" of every JSON document that Buildscope prints.
constexpr int jsonFormat = 1;

/// An empty string is an unknown value, which JSON has as null.
QJsonValue stringOrNull(const QString &text);
/// Null for a whole file.
QJsonValue lineOrNull(Origin origin);
/// Invalid origins are left out.
QJsonArray evidenceJson(const Snapshot &snapshot, const Evidence &evidence);

QString jsonText(const QJsonObject &object);

} // namespace buildscope
