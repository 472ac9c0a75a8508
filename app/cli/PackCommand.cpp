#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/Zip.h"
#include "core/load/RedactedSnapshot.h"

namespace buildscope {

ExitStatus runPack(CommandLine &line)
{
    line.addSharingOptions(u"FILE.zip"_s);
    const SnapshotPtr build = line.load(line.parse().first());
    const Pack pack = packOf(*build);
    const Pack shared = line.isSet(u"no-redact"_s) ? pack : redacted(pack, redactorFor({build}));
    writeOutput(line.value(u"output"_s), zipOf(packEntries(shared)));
    return ExitFine;
}

} // namespace buildscope
