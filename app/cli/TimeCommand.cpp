#include "app/cli/TimeCommand.h"

namespace buildscope {

ExitStatus runTime(CommandLine &line)
{
    line.load(line.parse().first());
    return ExitFine;
}

} // namespace buildscope
