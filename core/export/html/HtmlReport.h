#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// One web page on one or more builds, with no script and nothing to fetch. It redacts nothing itself, and blocks
/// while Graphviz lays out the graphs. The note, in the words of whoever shares the page, comes first.
QString htmlReport(const QList<SnapshotPtr> &builds, const QString &note = {});

} // namespace buildscope
