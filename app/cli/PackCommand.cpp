#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/Zip.h"
#include "core/load/RedactedSnapshot.h"

namespace buildscope {

ExitStatus runPack(CommandLine &line)
{
    line.addSharingOptions(u"FILE.zip"_s);
    const QList<SnapshotPtr> builds = line.loadAll(line.parse(), sharedParts);
    const QString note = line.value(u"note"_s);
    const auto redactor = line.isSet(u"no-redact"_s) ? std::nullopt : std::optional(redactorFor(builds, note));
    writeOutput(line.value(u"output"_s), zipOf(packEntries(sharedPacks(builds, note, redactor))), builds);
    return ExitFine;
}

} // namespace buildscope
