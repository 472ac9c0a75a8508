#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// A test program that CMake compiled, as recorded in CMakeConfigureLog.yaml, CMakeError.log or CMakeOutput.log.
struct Probe {
    QString description;
    QString variable;
    bool passed = false;
    QString output; ///< What the compiler said. Kept for failed probes only.
    Origin origin;
};

} // namespace buildscope
