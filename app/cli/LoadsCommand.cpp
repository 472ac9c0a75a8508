#include "app/cli/LoadsCommand.h"

#include "app/cli/Output.h"
#include "core/analysis/binaries/BinariesSummary.h"
#include "core/export/binaries/LoadsJson.h"
#include "core/export/binaries/LoadsText.h"
#include "core/model/binaries/BuildBinaries.h"

#include <algorithm>

namespace buildscope {

ExitStatus runLoads(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s});
    line.addLibraryPathOption();
    const SnapshotPtr snapshot = line.load(line.parse().first(), LoadPart::Binaries);
    const BuildBinaries &binaries = *snapshot->build.binaries;
    const QString whyNothing = whyNoBinaries(*snapshot);
    // A damaged file is a read issue, which the JSON carries.
    if (line.format() == u"json" && binaries.input != BuildBinaries::Input::None)
        print(jsonText(loadsJson(*snapshot)));
    else if (whyNothing.isEmpty())
        print(loadsText(*snapshot, outputWidth()));
    if (!whyNothing.isEmpty())
        throw CommandError{whyNothing};
    const auto fails = [&binaries](const Artifact &artifact) { return binaries.fails(artifact); };
    return std::ranges::any_of(binaries.artifacts, fails) ? ExitNo : ExitFine;
}

} // namespace buildscope
