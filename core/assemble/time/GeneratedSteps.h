#pragma once

#include "core/assemble/time/StepList.h"
#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

// Each of these adds the steps that one generator's files describe, if they are there, and returns the depfiles that
// those steps write.

QStringList addNinjaSteps(StepList &steps, const Build &build, Sources &sources);
QStringList addMakefileSteps(StepList &steps, const Build &build, Sources &sources);

} // namespace buildscope
