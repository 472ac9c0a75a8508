#pragma once

#include "core/load/LoadSnapshot.h"

namespace buildscope {

/// A file that is taken in by its content, before any reader runs.
struct LooseFile {
    QString name;
    QByteArray bytes;
    std::optional<qint64> modified;
    bool isLog = false; ///< The user has said so.
};

/// What a path turned out to be, in one form for a folder, a lone file, an archive and a pack.
struct OpenedInput {
    QString name;
    BuildChoice choice;
    std::shared_ptr<const FileSet> files;
    bool isFolder = false; ///< Its top level is still to be searched for inputs.
    QList<LooseFile> looseFiles;
    QString localFolder;
    QString binaries; ///< The binary, wheel or folder of binaries that is to be inspected.
    QStringList localInputs; ///< The files of this machine that were read.
    DiskFacts disk; ///< Those that a pack brings along.
    QString copiedTo; ///< As in a Pack.
    QString note;
    bool isOneOfSeveral = false;
    QList<ReadIssue> issues;
};

/// One input, or else every build of a pack or an archive of several, if the path names none. Throws InputError.
QList<OpenedInput> openInput(const LoadRequest &request, const Progress &progress);
OpenedInput openFolder(const QString &path);
OpenedInput openPack(const Pack &pack);

} // namespace buildscope
