#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/html/HtmlReport.h"
#include "core/load/RedactedSnapshot.h"

namespace buildscope {

ExitStatus runReport(CommandLine &line)
{
    line.addSharingOptions(u"FILE.html"_s);
    QList<SnapshotPtr> builds;
    for (const QString &path : line.parse())
        builds.append(line.load(path));
    if (!line.isSet(u"no-redact"_s))
        builds = redacted(builds, redactorFor(builds));
    writeOutput(line.value(u"output"_s), htmlReport(builds).toUtf8());
    return ExitFine;
}

} // namespace buildscope
