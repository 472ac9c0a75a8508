#include "core/assemble/Packages.h"

namespace buildscope {

void addPackages(Build &, Sources &) { }

} // namespace buildscope
