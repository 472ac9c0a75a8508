#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// The entries of a cache that bear on configuring it again.
struct CacheChoices {
    QList<Variable> choices; ///< What someone chose, or the project's default did: a cache cannot tell which.
    QList<Variable> pins; ///< Results of searches that say which installation was taken.
};

/// Leaves out CMake's own defaults, the other results of searches and probes, and paths into the build folder.
CacheChoices choicesIn(const Build &build);

} // namespace buildscope
