#include "core/export/BuildJson.h"
#include "core/input/MemoryFiles.h"
#include "core/load/LoadSnapshot.h"

using namespace buildscope;

namespace {

constexpr QByteArrayView fileMark = "\n@@@ ";

/// An input is one lone file or, since some readers follow one file to the next, a whole tree in which each file
/// starts with a line "@@@ path".
LoadResult load(const QByteArray &input)
{
    if (!input.startsWith(fileMark))
        return loadSnapshot({.path = u"input"_s, .bytes = input});
    MemoryFiles files;
    for (qsizetype start = 0, end = 0; start >= 0; start = end) {
        start += fileMark.size();
        end = input.indexOf(fileMark, start);
        const QByteArray file = input.mid(start, end < 0 ? -1 : end - start);
        const qsizetype pathEnd = file.indexOf('\n');
        files.add(QString::fromUtf8(file.left(pathEnd)), file.mid(pathEnd + 1));
    }
    return loadSnapshot(files, u"build"_s);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const LoadResult result = load({reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    // Writing the JSON follows every origin and every link.
    if (result.snapshot)
        buildJson(*result.snapshot);
    return 0;
}
