#pragma once

#include "core/analysis/Snapshot.h"
#include "core/assemble/AssembleBuild.h"
#include "core/input/StandardInput.h"

namespace buildscope {

struct Pack;

struct LoadRequest {
    /// As on the command line: "-" reads standard input, and "#3" picks one run of a log or one build of several.
    QString path;
    std::optional<QByteArray> bytes; ///< Pasted text, for which the path is only a name.
    QStringList logs; ///< "-" reads standard input, to its end, before anything else is opened.
    QString configuration;
    bool checkPaths = false; ///< Look at this machine's disk even if the build was not made here.
    LoadParts parts = defaultParts;
    bool takesLoneBinaries = true; ///< A path that holds only binaries is inspected, though that part is not named.
    std::optional<QString> libraryPath; ///< Replaces this process's LD_LIBRARY_PATH when binaries are inspected.
    QStringList ruleFiles; ///< Signature files to use beside the built-in ones.
    BlockObserver onStandardInput;
};

/// Holds a snapshot or an error, and neither when the load was cancelled.
struct LoadResult {
    SnapshotPtr snapshot;
    QString error;
    QStringList buildFolders; ///< With the error that a folder is no build: the builds beneath it.
    QStringList packedBuilds; ///< With the error that a pack or an archive holds several builds: a path for each.
    QStringList packedNames; ///< And what each of those is called.
};

/// Turns a path into a snapshot. Blocks, and only reads.
LoadResult loadSnapshot(const LoadRequest &request, const Progress &progress = {});

/// The same for files that are already at hand, taken as a build folder.
LoadResult loadSnapshot(const FileSet &files, const QString &name, const BuildChoice &choice = {},
                        LoadParts parts = defaultParts);

/// The same for a pack's build. The request says which parts and rules are wanted.
LoadResult loadSnapshot(const Pack &pack, const LoadRequest &request);

} // namespace buildscope
