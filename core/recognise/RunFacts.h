#pragma once

#include "core/model/Run.h"
#include "core/recognise/Recogniser.h"

namespace buildscope {

/// Gives a run's messages, steps and asides their facts. An error among the asides, such as the loader's, fails the run
/// unless the log goes on as if it did not matter.
void recogniseRun(Run &run, Recogniser &recogniser);

} // namespace buildscope
