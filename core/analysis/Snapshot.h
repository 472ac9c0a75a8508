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
    bool isOneOfSeveral = false; ///< Its pack or archive holds other builds too, and the path ends in its number.
    QString note; ///< What the maker of its pack wrote.
    LoadParts parts; ///< Those that were read: all that were asked for, and any that the input consists of.
    QStringList ruleFiles;
    Build build;
    QList<Finding> findings;
    bool hasCheckableInput = true; ///< If not, having no findings says nothing about the build.
    QList<ReadIssue> readIssues;
    QList<Source> sources; ///< By FileId.
    int inputCount = 0; ///< This many sources, the first, were given or found at the top level. They led to the rest.
    int baseCount = 0; ///< The sources from this one on were read only for the parts.
    QStringList localInputs; ///< The other files of this machine that were read, beside those in the local folder.

    /// "CMakeCache.txt:137".
    QString describe(Origin origin) const;
    /// Whether a file of this machine was read for it, by this name or another.
    bool wasReadFrom(const QString &file) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace buildscope
