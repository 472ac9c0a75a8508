#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/BuildJson.h"

namespace buildscope {

ExitStatus runShow(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"markdown"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    print(jsonText(buildJson(*snapshot)));
    return ExitFine;
}

} // namespace buildscope
