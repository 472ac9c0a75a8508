#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/html/HtmlReport.h"
#include "core/load/RedactedSnapshot.h"

namespace buildscope {

ExitStatus runReport(CommandLine &line)
{
    line.addSharingOptions(u"FILE.html"_s);
    QList<SnapshotPtr> builds;
    for (const QString &path : line.parse()) {
        const SnapshotPtr snapshot = line.load(path);
        builds.append(line.isSet(u"no-redact"_s) ? snapshot : redacted(snapshot));
    }
    writeOutput(line.value(u"output"_s), htmlReport(builds).toUtf8());
    return ExitFine;
}

} // namespace buildscope
