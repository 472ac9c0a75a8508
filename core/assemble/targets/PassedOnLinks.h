#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// Where the cache has stated a target's direct links, a closure link to what these already lead to is one that they
/// pass on. Such links are dropped. What each target reaches stays the same.
void dropPassedOnLinks(TargetGraph &graph);

} // namespace buildscope
