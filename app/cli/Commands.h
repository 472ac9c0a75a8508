#pragma once

#include "app/cli/CommandLine.h"

namespace buildscope {

ExitStatus runShow(CommandLine &line);
ExitStatus runCheck(CommandLine &line);
ExitStatus runGraph(CommandLine &line);
ExitStatus runWhy(CommandLine &line);
ExitStatus runDiff(CommandLine &line);
ExitStatus runReproduce(CommandLine &line);
ExitStatus runReport(CommandLine &line);
ExitStatus runPack(CommandLine &line);

} // namespace buildscope
