#pragma once

#include "core/diagnose/Diagnosis.h"

// The inspections of binaries. Each finds nothing in a build that was loaded without them.
namespace buildscope::rules {

Diagnoses inspectUnloadedLibraries(const RunContext &context);
Diagnoses inspectSymbolVersions(const RunContext &context);
Diagnoses inspectUndefinedSymbols(const RunContext &context);
Diagnoses inspectReplacedLibraries(const RunContext &context);
Diagnoses inspectMixedRuntimes(const RunContext &context);
Diagnoses inspectGpuCode(const RunContext &context);

} // namespace buildscope::rules
