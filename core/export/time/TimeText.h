#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/time/Impact.h"

namespace buildscope {

// The snapshot must have been loaded with its times.

struct TimeTextSize {
    int width = 100;
    qsizetype rows = 10; ///< The most of each list.
};

/// `headers` are the costliest ones, if they were asked for.
QString timeText(const Snapshot &snapshot, const std::optional<QList<FileCost>> &headers, TimeTextSize size);

QString impactText(const Snapshot &snapshot, const ImpactIndex &index, const Rebuild &rebuild,
                   const QStringList &unknownFiles, TimeTextSize size);

} // namespace buildscope
