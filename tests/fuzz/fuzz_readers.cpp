// The environment variable READER names the readers to fuzz. Without it, each input goes through a whole load, which is
// far slower but also reaches what is made of the readers' results.

#include "core/export/BuildJson.h"
#include "core/input/Archive.h"
#include "core/input/InputError.h"
#include "core/input/PastedText.h"
#include "core/input/SourceKind.h"
#include "core/load/LoadSnapshot.h"
#include "core/load/Pack.h"
#include "core/readers/CacheReader.h"
#include "core/readers/ConfigureLogReader.h"
#include "core/readers/FileApiReader.h"
#include "core/readers/FindDetailsReader.h"
#include "core/readers/GpuArchitectureReader.h"
#include "core/readers/GraphvizReader.h"
#include "core/readers/IdentificationReader.h"
#include "core/readers/MakefileReader.h"
#include "core/readers/NinjaReader.h"
#include "core/readers/PackageManifestReader.h"
#include "core/readers/ProbeLogReader.h"
#include "core/readers/SetCommandReader.h"
#include "core/readers/TargetListReader.h"
#include "core/readers/log/LogReader.h"

using namespace buildscope;

namespace {

constexpr QByteArrayView fileMark = "\n@@@ ";

/// An input is one lone file or, since some readers follow one file to the next, a whole tree in which each file
/// starts with a line "@@@ path".
MemoryFiles treeOf(const QByteArray &input)
{
    MemoryFiles files;
    for (qsizetype start = input.indexOf(fileMark), end = 0; start >= 0; start = end) {
        start += fileMark.size();
        end = input.indexOf(fileMark, start);
        const QByteArray file = input.mid(start, end < 0 ? -1 : end - start);
        const qsizetype pathEnd = file.indexOf('\n');
        files.add(QString::fromUtf8(file.left(pathEnd)), file.mid(pathEnd + 1));
    }
    return files;
}

using Entry = std::function<void(const QByteArray &input)>;

template <class... Readers>
Entry onEachFile(Readers... read)
{
    return [=](const QByteArray &input) {
        const MemoryFiles files = treeOf(input);
        for (const QString &path : files.paths()) {
            const SourceText text = unwrapPasted(SourceText::fromBytes(path, files.read(path)));
            (read(text), ...);
        }
    };
}

void readValues(const SourceText &text)
{
    readFindDetails(text.text());
    gpuArchitecturesInFlags(text.text());
    cudaArchitecturesInList(text.text());
    amdTargetsIn(text.text());
}

void readArchive(const QByteArray &input)
{
    if (const std::optional<Unpacked> archive = unpackArchive(u"input"_s, input, {}))
        readPack(archive->files, u"input"_s);
}

void loadWhole(const QByteArray &input)
{
    const LoadResult result = input.startsWith(fileMark) ? loadSnapshot(treeOf(input), u"build"_s)
                                                         : loadSnapshot({.path = u"input"_s, .bytes = input});
    // Writing the JSON follows every origin and every link.
    if (result.snapshot)
        buildJson(*result.snapshot);
}

Entry entryFor(const QByteArray &reader)
{
    const QHash<QByteArray, Entry> entries{
        {"cache", onEachFile(detectKind, readCache, readValues)},
        {"log", onEachFile([](const SourceText &text) { readLog(text); })},
        {"compilers", onEachFile(readSetCommands, [](const SourceText &text) { readIdentifications({text}); })},
        {"probes", onEachFile(readConfigureLog, readProbeLog)},
        {"ninja", onEachFile([](const SourceText &text) { readNinja({text}, {}, {}); })},
        {"makefiles", onEachFile(readMakefile2, readBuildMake, readLinkScript, readFlagsMake, readMakefileManifest,
                                 readTargetDirectories)},
        {"fileapi", onEachFile(readReplyIndex, readReplyTarget, readReplyInputs,
                               [](const SourceText &text) { readCodemodel(text, {}); })},
        {"graphviz", onEachFile(readGraphviz)},
        {"manifests", onEachFile(readVcpkgManifest, readConanfile)},
        {"archive", readArchive},
    };
    return entries.value(reader, loadWhole);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Entry entry = entryFor(qgetenv("READER"));
    try {
        entry({reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    } catch (const InputError &) {
        return 0; // A refusal is a good answer.
    }
    return 0;
}
