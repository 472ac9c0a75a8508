#include "app/cli/ImpactCommand.h"

namespace buildscope {

ExitStatus runImpact(CommandLine &line)
{
    line.load(line.parse().first());
    return ExitFine;
}

} // namespace buildscope
