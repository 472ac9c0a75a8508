#pragma once

#include "core/diagnose/Diagnosis.h"
#include "core/model/flags/OptimizationSurvey.h"

// The inspections of compile flags.
namespace buildscope::rules {

Diagnoses inspectOptimization(const RunContext &context);
Diagnoses inspectStringAbiFlags(const RunContext &context);
Diagnoses inspectRuntimeFlags(const RunContext &context);

/// "gemm.cpp of kernels".
QString describeFiles(const TargetGroup &files);
/// "-O0 from kernels/CMakeLists.txt:21", or the flag alone if its origin is unknown.
QString describeFlag(const BuildFlags &flags, const FlagGroup &group, int flag);

} // namespace buildscope::rules
