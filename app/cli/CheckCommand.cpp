#include "app/cli/Commands.h"

namespace buildscope {

ExitStatus runCheck(CommandLine &)
{
    throw CommandError{u"This command is not built yet."_s};
}

} // namespace buildscope
