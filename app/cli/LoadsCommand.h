#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runLoads(CommandLine &line);

} // namespace buildscope
