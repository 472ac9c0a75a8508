#pragma once

#include "core/analysis/time/Impact.h"

namespace buildscope {

/// The name is absolute, or relative to the first of these in which the build knows it: the working folder, the source
/// folder, the build folder, and the folders above the source folder, one of which may be the top of the repository.
/// Empty if the build knows no such file, and several if it also reaches the file through symbolic links.
QList<PathId> findBuildFiles(const ImpactIndex &index, const QString &name, const QString &workingFolder = {});

} // namespace buildscope
