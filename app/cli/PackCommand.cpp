#include "app/cli/Commands.h"

namespace buildscope {

ExitStatus runPack(CommandLine &)
{
    throw CommandError{u"This command is not built yet."_s};
}

} // namespace buildscope
