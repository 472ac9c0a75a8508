#include "core/assemble/Toolchain.h"

namespace buildscope {

void addToolchain(Build &, Sources &) { }

} // namespace buildscope
