#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// A test program that CMake compiled, as recorded in CMakeConfigureLog.yaml, CMakeError.log or CMakeOutput.log.
/// A build keeps only the latest try of each.
struct Probe {
    QString description;
    QString variable; ///< Where the result went, when the record says: "HAVE_FOO", "MPI_RESULT_CXX_test_mpi_normal".
    bool passed = false;
    QString output; ///< What the compiler said. Kept for failed probes only.
    Origin origin;
    QString cause; ///< The one line of the output that explains the failure, if there is one.
};

} // namespace buildscope
