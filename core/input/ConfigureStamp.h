#pragma once

#include "core/input/FileSet.h"

namespace buildscope {

/// Tells, by a few files' times, whether CMake has run in a build folder since an earlier stamp was taken.
struct ConfigureStamp {
    qint64 configured = 0; ///< CMake writes the cache at the end of the configure step, even of a failed one.
    qint64 generated = 0; ///< The build files follow, if the configure succeeded.
    bool isInProgress = false; ///< The cache has been deleted, or a build file is half written.

    static ConfigureStamp of(const FileSet &folder);
    bool operator==(const ConfigureStamp &) const = default;
};

} // namespace buildscope
