#pragma once

#include "core/input/Progress.h"
#include "core/readers/time/PathTable.h"

namespace buildscope {

struct NinjaSteps {
    QList<Step> steps; ///< A custom command has no target yet, since the file does not name one.
    QList<PathId> defaults;
    QStringList includes;
    QStringList depfiles; ///< Those of custom commands, which Ninja does not always copy into .ninja_deps.
};

/// Reads the build statements of one Ninja file that CMake generated.
NinjaSteps readNinjaSteps(const SourceText &text, PathTable &paths, const Progress &progress);

} // namespace buildscope
