#pragma once

#include "core/model/Tool.h"

#include <QVersionNumber>

namespace buildscope {

/// The version that a tool's headers or version files on this machine state; empty if none does. MPI's follows the
/// name of the implementation: "Open MPI 4.1.4".
QString installedVersion(const Tool &tool);

struct FileVersion {
    QVersionNumber version; ///< Null if unknown.
    int partsToMatch = 0; ///< How many of its first numbers a request must share, as a CMake package says.
};

/// The version of the package that a config file, a .pc file, a library or a header belongs to.
FileVersion versionOfFile(const QString &path);

} // namespace buildscope
