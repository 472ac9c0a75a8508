#pragma once

#include "core/model/time/Step.h"

namespace buildscope {

/// The time that went into one thing, over all its occurrences.
struct Cost {
    QString name;
    Milliseconds duration = 0;
    int count = 0;
    StackFrame place; ///< In the project's CMake code, for a cost of the configure.
    Origin origin;
};

/// Keeps the order of equals.
void sortCostliestFirst(QList<Cost> &costs);

/// Where a configure's time went, from CMake's --profiling-output. Each list has the costliest first.
struct ConfigureProfile {
    Origin origin; ///< Invalid if there is no profile.
    Milliseconds duration = 0;
    QList<Cost> packages;
    QList<Cost> checks; ///< try_compile and try_run.
    QList<Cost> downloads;
    QList<Cost> programs; ///< execute_process.
    QList<Cost> lines; ///< Of CMakeLists.txt files. A line does not count the lines of other lists that it calls.
};

/// Where the compiler's time went, from Clang's -ftime-trace. Each list has the costliest first.
struct CompilerProfile {
    int traces = 0;
    Milliseconds frontend = 0;
    Milliseconds backend = 0;
    QList<Cost> headers; ///< With all that they include.
    QList<Cost> templates; ///< With all that they instantiate, and without their arguments.
};

} // namespace buildscope
