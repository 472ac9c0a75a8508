#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/time/Impact.h"

#include <QJsonObject>

namespace buildscope {

// The snapshot must have been loaded with its times.

/// `headers` are the costliest ones, if they were asked for.
QString timeJsonText(const Snapshot &snapshot, const std::optional<QList<FileCost>> &headers);

QJsonObject impactJson(const Snapshot &snapshot, const ImpactIndex &index, const Rebuild &rebuild,
                       const QStringList &unknownFiles);

/// The latest record of each step in the Trace Event Format, which Perfetto and chrome://tracing open. Each run is a
/// process, and follows the one before.
QJsonObject traceJson(const BuildTime &time);

} // namespace buildscope
