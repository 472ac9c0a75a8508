#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// The one node that a name on the command line means. Throws CommandError if there is none, or several.
NodeId nodeOperand(const TargetGraph &graph, const QString &name);

} // namespace buildscope
