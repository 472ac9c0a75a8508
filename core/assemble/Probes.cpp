#include "core/assemble/Probes.h"

namespace buildscope {

void addProbes(Build &, Sources &) { }

} // namespace buildscope
