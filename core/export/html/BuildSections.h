#pragma once

#include "core/analysis/Snapshot.h"
#include "core/export/html/Quotations.h"

namespace buildscope {

struct ReportSection {
    QString id;
    QString heading;
    Markup content;
};

/// The sections on one build. The last quotes all lines that have been cited so far. Those with nothing to show are
/// left out.
QList<ReportSection> buildSections(const SnapshotPtr &snapshot, Quotations &quotations);

} // namespace buildscope
