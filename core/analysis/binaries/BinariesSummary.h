#pragma once

#include "core/analysis/Snapshot.h"

#include <optional>

namespace buildscope {

struct BinariesSummary {
    std::optional<Severity> severity; ///< That of the finding which the headline gives, if it gives one.
    QString headline;
    QString rest; ///< What was looked at.
    QString cause; ///< The first sentence of that finding's detail.
};

/// The findings that rest on what the binaries hold, the most important first.
QList<Finding> binariesFindings(const Snapshot &snapshot);

/// The snapshot must have the binaries part.
BinariesSummary summarizeBinaries(const Snapshot &snapshot);

/// Why there are no binaries to show, and what would give some. Empty if there are.
QString whyNoBinaries(const Snapshot &snapshot);

} // namespace buildscope
