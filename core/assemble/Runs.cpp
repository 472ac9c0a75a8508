#include "core/assemble/Runs.h"

namespace buildscope {

void addRuns(Build &, Sources &, int) { }

} // namespace buildscope
