#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

// Both throw CommandError.

/// The one node that a name on the command line means.
NodeId nodeOperand(const TargetGraph &graph, const QString &name);

/// The value of an option that counts something, or the fallback if it is not given.
int countOption(const CommandLine &line, const QString &option, int least, int fallback);

} // namespace buildscope
