#pragma once

#include "core/readers/GeneratedBuild.h"

namespace buildscope {

/// Turns a generator's files into links. A file stands for the target that makes it, never for one of like name.
TargetGraph closureGraph(const GeneratedBuild &build);

/// Whether a target of this kind can be on another's link line.
bool isLinkable(NodeKind kind);

} // namespace buildscope
