#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sets the graph and the structure from the most effective source. An empty configuration means the default one.
void addTargets(Build &build, Sources &sources, const QString &configuration);

} // namespace buildscope
