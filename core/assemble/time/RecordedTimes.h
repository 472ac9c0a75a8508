#pragma once

#include "core/assemble/time/StepList.h"
#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

// Each of these adds the runs and records from one kind of file, if it is there. Where the generated files are missing,
// it also adds the steps that the records name.

void addLoggedTimes(StepList &steps, Sources &sources);
void addInstrumentedTimes(StepList &steps, const Build &build, Sources &sources);

} // namespace buildscope
