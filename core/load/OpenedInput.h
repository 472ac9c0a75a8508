#pragma once

#include "core/load/LoadSnapshot.h"

namespace buildscope {

/// A file that is taken in by its content, before any reader runs.
struct LooseFile {
    QString name;
    QByteArray bytes;
    std::optional<qint64> modified;
};

/// What a path turned out to be, in one form for a folder, a lone file, an archive and a pack.
struct OpenedInput {
    QString name;
    BuildChoice choice;
    std::shared_ptr<const FileSet> files;
    bool isFolder = false; ///< Its top level is still to be searched for inputs.
    QList<LooseFile> looseFiles;
    QString localFolder;
    DiskFacts disk; ///< Those that a pack brings along.
    QList<ReadIssue> issues;
};

/// Throws InputError.
OpenedInput openInput(const LoadRequest &request, const Progress &progress);
OpenedInput openPack(const Pack &pack);

} // namespace buildscope
