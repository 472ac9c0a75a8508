#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runImpact(CommandLine &line);

} // namespace buildscope
