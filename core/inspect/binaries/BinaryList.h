#pragma once

#include "core/input/Progress.h"
#include "core/inspect/binaries/BinaryStore.h"
#include "core/model/Build.h"

namespace buildscope {

/// The binaries that a path stands for, each once.
struct BinaryList {
    BuildBinaries::Input input = BuildBinaries::Input::None;
    QString path; ///< Absolute.
    QList<const StoredBinary *> binaries;
    QHash<const StoredBinary *, NodeId> targets;
    QStringList unbuiltTargets;
    QStringList requirements;
    QStringList issues;
};

/// Throws InputError if the path is one file of a format that is not read, or past a limit.
BinaryList listBinaries(const Build &build, const QString &path, BinaryStore &store, const Progress &progress);

/// Where the file of a target or a linked library is, for the build in this folder.
QString fileOfNode(const Node &node, const QString &buildFolder);

} // namespace buildscope
