#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runExplain(CommandLine &line);

} // namespace buildscope
