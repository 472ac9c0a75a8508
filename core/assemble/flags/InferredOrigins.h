#pragma once

#include "core/model/Build.h"
#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// Explains the flags for which CMake records no line, as far as the cache and CMake's own habits do. Only the
/// candidates, which are indices of flags in their order, can come from CMAKE_<LANG>_FLAGS and its kin.
void inferOrigins(QList<FlagOrigin> &origins, const QList<int> &candidates, const FlagSet &set, const QString &target,
                  const Build &build, const QString &configuration);

} // namespace buildscope
