#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runFlags(CommandLine &line);

} // namespace buildscope
