#pragma once

#include "core/model/Origin.h"

#include <QMap>

namespace buildscope {

/// What the disk of the machine that made the build said. A plain value, so that a pack can carry it elsewhere.
struct DiskFacts {
    bool checked = false;
    /// Each path looked at, as the build spells it, with its links resolved; empty if it is gone. These are the paths
    /// of tools and their parts, and of PATH and FILEPATH entries that hold the result of a search.
    QMap<QString, QString> realPaths;
    QMap<QString, QString> versions; ///< By tool id, from headers and version files. "package manager" names that.
    QMap<QString, QString> installedAt; ///< By the name of a missing package or file: where it is in fact installed.

    bool operator==(const DiskFacts &) const = default;
};

} // namespace buildscope
