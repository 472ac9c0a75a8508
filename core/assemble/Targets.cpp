#include "core/assemble/Targets.h"

namespace buildscope {

void addTargets(Build &, Sources &, const QString &) { }

} // namespace buildscope
