#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// What to look for on the disk in order to get something that a build lacks.
struct SoughtFile {
    QString name; ///< Under which DiskFacts::installedAt has the result.
    QStringList endings; ///< Of the path, in lower case, the best first: "/greetconfig.cmake", "/bin/protoc".
    QString version; ///< The least that will do. Empty for any.
    bool isExact = false;
    bool isCommonName = false; ///< Unrelated packages may have such a file, so only the project's surroundings count.
};

/// For the errors of the last run, the packages whose absence stops the build or costs a feature, and the libraries
/// that the cache names and that are gone.
QList<SoughtFile> soughtFiles(const Build &build, const QStringList &gonePaths);

} // namespace buildscope
