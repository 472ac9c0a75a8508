#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runTime(CommandLine &line);

} // namespace buildscope
