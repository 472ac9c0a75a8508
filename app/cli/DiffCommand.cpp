#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/ComparisonJson.h"
#include "core/export/ComparisonMarkdown.h"
#include "core/export/ComparisonText.h"
#include "core/export/Json.h"
#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runDiff(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"markdown"_s});
    line.addOption({u"all"_s, tr("Show the rows that do not differ too.")});
    line.addOption({u"raw"_s, tr("Compare values as they are written, with folders and CMake's bookkeeping.")});
    line.addOption({u"unfold"_s, tr("Give every consequence a row under its cause.")});
    line.addOption({u"label"_s, tr("What to call a build. Give it once for each build, in order."), u"NAME"_s});
    line.addBinariesOptions();
    const QList<SnapshotPtr> builds = line.loadAll(line.parse(), LoadPart::Flags | LoadPart::Time);
    const QStringList labels = line.values(u"label"_s);
    if (!labels.isEmpty() && labels.size() != builds.size())
        throw CommandError{tr("Give --label once for each build, or not at all.")};

    const Comparison comparison =
        compareBuilds(builds, {.rawValues = line.isSet(u"raw"_s), .allRows = line.isSet(u"all"_s), .labels = labels});
    const bool unfolded = line.isSet(u"unfold"_s) || comparison.isShort();
    if (line.format() == u"json")
        print(jsonText(comparisonJson(comparison)));
    else if (line.format() == u"markdown")
        print(comparisonMarkdown(comparison, unfolded));
    else
        print(comparisonText(comparison, outputWidth(), unfolded));
    return comparison.differenceCount() == 0 ? ExitFine : ExitNo;
}

} // namespace buildscope
