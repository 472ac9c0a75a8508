#pragma once

#include "core/analysis/Snapshot.h"
#include "core/assemble/AssembleBuild.h"

namespace buildscope {

struct Pack;

struct LoadRequest {
    QString path; ///< As on the command line, where "-" reads standard input and "#3" picks one run of a log.
    std::optional<QByteArray> bytes; ///< Pasted text, for which the path is only a name.
    QStringList logs;
    QString configuration;
    bool checkPaths = false; ///< Look at this machine's disk even if the build was not made here.
    LoadParts parts = defaultParts;
    QStringList libraryPath; ///< The folders that stand for LD_LIBRARY_PATH when binaries are inspected.
    QStringList ruleFiles; ///< Signature files to use beside the built-in ones.
};

/// Holds a snapshot or an error, and neither when the load was cancelled.
struct LoadResult {
    SnapshotPtr snapshot;
    QString error;
    QStringList buildFolders; ///< With the error that a folder is no build: the builds beneath it.
};

/// Turns a path into a snapshot. Blocks, and only reads.
LoadResult loadSnapshot(const LoadRequest &request, const Progress &progress = {});

/// The same for files that are already at hand, taken as a build folder.
LoadResult loadSnapshot(const FileSet &files, const QString &name, const BuildChoice &choice = {});

LoadResult loadSnapshot(const Pack &pack);

} // namespace buildscope
