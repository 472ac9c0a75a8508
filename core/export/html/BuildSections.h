#pragma once

#include "core/analysis/Snapshot.h"
#include "core/export/html/Markup.h"

namespace buildscope {

struct ReportSection {
    QString id;
    QString heading;
    Markup content;
};

/// One build's overview, findings, toolchain, graph, packages and variables. Those with nothing to show are left out.
QList<ReportSection> buildSections(const SnapshotPtr &snapshot);

} // namespace buildscope
