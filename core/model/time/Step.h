#pragma once

#include "core/model/Origin.h"

namespace buildscope {

using Milliseconds = qint64;
/// Index into BuildTime::paths.
using PathId = int;
/// Index into BuildTime::steps.
using StepId = int;

enum class StepKind : std::uint8_t {
    Compile,
    Link, ///< Also archives, and the symbolic links of a versioned library.
    Custom,
    Configure, ///< Runs CMake again.
    Phony, ///< Runs nothing: a name for other steps' outputs.
};

/// One command of the build, and the files that it reads and writes.
struct Step {
    StepKind kind = StepKind::Custom;
    QString target; ///< Empty if unknown.
    QList<PathId> outputs; ///< Never empty.
    QList<PathId> inputs; ///< A change to one of these makes the step run again.
    QList<PathId> orderOnlyInputs; ///< These only have to be built first.
    QList<PathId> headers; ///< What the command reported having read.
    bool knowsHeaders = false; ///< False if it never ran, and if the headers were not loaded.
    PathId source = -1; ///< Of a compile step.
    int latestRecord = -1; ///< Index into BuildTime::records.
    Origin origin;

    /// Whether it makes a part of the build, and so has a place among the times.
    bool isWork() const { return kind <= StepKind::Custom; }
};

/// One time that a step ran.
struct StepRecord {
    StepId step = -1;
    int run = 0; ///< Index into BuildTime::runs.
    Milliseconds start = 0; ///< Since its run began.
    Milliseconds duration = 0;
    Origin origin;

    Milliseconds end() const { return start + duration; }
};

} // namespace buildscope
