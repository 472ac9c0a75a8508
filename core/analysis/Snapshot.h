#pragma once

#include "core/input/Source.h"
#include "core/model/Build.h"
#include "core/model/Finding.h"
#include "core/model/LoadParts.h"

#include <memory>

namespace buildscope {

/// The immutable result of one load.
struct Snapshot {
    QString path; ///< As the user gave it, with any "#3".
    QString localFolder; ///< The folder on this machine that the sources' names are relative to; empty if none.
    QString name; ///< The last part of the path or, for a pack, of the path that was packed.
    int onlyRun = 0; ///< The 3 of "#3", or 0.
    LoadParts parts; ///< Those that the load was asked for.
    Build build;
    QList<Finding> findings;
    QList<ReadIssue> readIssues;
    QList<Source> sources; ///< By FileId.
    int inputCount = 0; ///< This many sources, the first, were given or found at the top level. They led to the rest.

    /// "CMakeCache.txt:137".
    QString describe(Origin origin) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace buildscope
