#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/BuildJson.h"
#include "core/export/SummaryMarkdown.h"
#include "core/export/SummaryText.h"

namespace buildscope {

ExitStatus runShow(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"markdown"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    if (line.format() == u"json")
        print(jsonText(buildJson(*snapshot)));
    else if (line.format() == u"markdown")
        print(summaryMarkdown(*snapshot));
    else
        print(summaryText(*snapshot, outputWidth()));
    return ExitFine;
}

} // namespace buildscope
