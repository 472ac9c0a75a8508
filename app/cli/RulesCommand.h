#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runRules(CommandLine &line);

} // namespace buildscope
