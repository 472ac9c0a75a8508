#include "app/cli/TimeCommand.h"

#include "app/cli/Output.h"
#include "core/analysis/time/TimeWording.h"
#include "core/export/Json.h"
#include "core/export/time/TimeJson.h"
#include "core/export/time/TimeText.h"
#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runTime(CommandLine &line)
{
    constexpr int usualLimit = 10;
    line.addOption({u"headers"_s, tr("Also list the headers that cost most to change.")});
    line.addOption({u"limit"_s, tr("The most rows of each list (default: %1).").arg(usualLimit), u"N"_s});
    line.addFormats({u"text"_s, u"json"_s, u"trace"_s});
    const QString path = line.parse().first();
    const int rows = line.count(u"limit"_s, 1, usualLimit);
    const bool wantsHeaders = line.isSet(u"headers"_s);

    const SnapshotPtr snapshot = line.load(path, wantsHeaders ? LoadPart::Headers : LoadPart::Time);
    const BuildTime &time = *snapshot->build.time;
    std::optional<QList<FileCost>> headers;
    if (wantsHeaders)
        headers = ImpactIndex(time).costliestFiles(rows);

    if (line.format() == u"text")
        print(timeText(*snapshot, headers, {outputWidth(), rows}));
    else if (line.format() == u"json")
        print(timeJsonText(*snapshot, headers));
    else if (time.runs.isEmpty())
        throw CommandError{tr("No build times are recorded. %1").arg(howToGetTimes(snapshot->build).text)};
    else
        print(jsonText(traceJson(time)));
    return ExitFine;
}

} // namespace buildscope
