#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the runs and the outcome from all logs. A run number above 0 keeps that run alone, and throws InputError if
/// there is none such.
void addRuns(Build &build, Sources &sources, int onlyRun);

} // namespace buildscope
