#include "tests/fuzz/FuzzRegistry.h"

#include "core/input/InputError.h"

#include <QMap>

namespace buildscope::test {
namespace {

QMap<QByteArray, FuzzEntry> &registry()
{
    static QMap<QByteArray, FuzzEntry> entryByName;
    return entryByName;
}

} // namespace

bool registerFuzzEntry(const char *name, FuzzEntry entry)
{
    registry()[name] = std::move(entry);
    return true;
}

MemoryFiles treeOf(const QByteArray &input)
{
    constexpr QByteArrayView fileMark = "\n@@@ ";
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

} // namespace buildscope::test

/// The environment variable ENTRY names the entry to fuzz.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const buildscope::test::FuzzEntry entry = buildscope::test::registry().value(qgetenv("ENTRY"));
    if (!entry)
        qFatal("Set ENTRY to the name of a file in tests/fuzz/entries, without .cpp");
    try {
        entry({reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    } catch (const buildscope::InputError &) {
        return 0;
    }
    return 0;
}
