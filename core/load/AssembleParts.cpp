#include "core/load/AssembleParts.h"

#include "core/assemble/binaries/AssembleBinaries.h"
#include "core/assemble/flags/AssembleFlags.h"
#include "core/assemble/time/AssembleTime.h"
#include "core/inspect/binaries/InspectBinaries.h"

#include <QFileInfo>

namespace buildscope {
namespace {

/// What to inspect on this machine. Empty if the build's binaries are not wanted, or not here.
QString pathOfBinaries(const Build &build, const OpenedInput &input, const LoadRequest &request)
{
    if (!input.binaries.isEmpty() || !request.parts.testFlag(LoadPart::Binaries))
        return input.binaries;
    if (input.localFolder.isEmpty() && request.checkPaths && QFileInfo(build.buildFolder).isDir())
        return build.buildFolder;
    return input.localFolder;
}

void addBinariesSource(const Build &build, Sources &sources, const OpenedInput &input, const LoadRequest &request)
{
    // A pack, unpacked or not, brings along what was seen on its own machine.
    if (input.localFolder.isEmpty() || request.parts.testFlag(LoadPart::Binaries))
        sources.open(binariesSourceName, SourceKind::Binaries);
    const QString path = pathOfBinaries(build, input, request);
    if (!path.isEmpty() && sources.ofKind(SourceKind::Binaries).isEmpty()) {
        const QByteArray text = inspectBinaries(build, {path, request.libraryPath}, sources.progress());
        sources.keepWritten(binariesSourceName, QString::fromUtf8(text), SourceKind::Binaries);
    }
}

} // namespace

LoadParts assembleParts(Build &build, Sources &sources, const OpenedInput &input, const LoadRequest &request)
{
    addBinariesSource(build, sources, input, request);
    const auto holds = [&sources](SourceKind kind) { return !sources.ofKind(kind).isEmpty(); };
    LoadParts parts = request.parts;
    if (holds(SourceKind::CompileCommands))
        parts |= LoadPart::Flags;
    if (holds(SourceKind::Binaries))
        parts |= LoadPart::Binaries;
    if (holds(SourceKind::NinjaLog) || holds(SourceKind::ConfigureProfile))
        parts |= LoadPart::Time;

    if (parts.testFlag(LoadPart::Flags))
        build.flags = std::make_shared<BuildFlags>(assembleFlags(build, sources, input.choice.configuration));
    if (parts.testFlag(LoadPart::Binaries))
        build.binaries = std::make_shared<BuildBinaries>(assembleBinaries(build, sources));
    if (parts.testFlag(LoadPart::Time))
        build.time = std::make_shared<BuildTime>(assembleTime(build, sources, parts.testFlag(LoadPart::Headers)));
    return parts;
}

} // namespace buildscope
