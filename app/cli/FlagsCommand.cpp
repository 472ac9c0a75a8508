#include "app/cli/FlagsCommand.h"

#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runFlags(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s});
    throw CommandError{tr("%1 records no compile flags.").arg(line.parse().first())};
}

} // namespace buildscope
