#include "app/cli/LoadsCommand.h"

namespace buildscope {

ExitStatus runLoads(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s});
    line.load(line.parse().first());
    return ExitFine;
}

} // namespace buildscope
