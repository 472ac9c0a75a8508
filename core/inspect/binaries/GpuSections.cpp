#include "core/inspect/binaries/GpuSections.h"

#include <archive.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace buildscope {
namespace {

constexpr qsizetype mostCodesInUnit = 256;
constexpr qsizetype mostGpuUnits = 1024;

/// The start of a zstd or gzip stream.
QByteArray decompressedStart(const QByteArray &stream, qsizetype size)
{
    const std::unique_ptr<archive, int (*)(archive *)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_entry *entry = nullptr;
    if (archive_read_open_memory(reader.get(), stream.constData(), static_cast<size_t>(stream.size())) != ARCHIVE_OK
        || archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK) {
        return {};
    }
    QByteArray start(size, Qt::Uninitialized);
    start.resize(std::max<qsizetype>(0, archive_read_data(reader.get(), start.data(), static_cast<size_t>(size))));
    return start;
}

void addCode(GpuUnit &unit, const GpuCode &code)
{
    if (unit.code.size() < mostCodesInUnit && !unit.code.contains(code))
        unit.code.append(code);
}

/// The header of one image in a container. NVIDIA does not document it: the offsets were derived from nvcc's output.
struct CudaImage {
    static constexpr quint64 leastHeaderBytes = 64;
    enum Kind : quint16 { Ptx = 1, Cubin = 2 };
    enum Flag : quint64 { Zstd = 0x8000, SuffixA = 0x100000, SuffixF = 0x200000 };

    explicit CudaImage(const QByteArray &header)
        : kind(littleEndianAt<quint16>(header, 0))
        , headerBytes(littleEndianAt<quint32>(header, 4))
        , payloadBytes(littleEndianAt<quint64>(header, 8))
        , compressedBytes(littleEndianAt<quint32>(header, 16))
        , architecture(littleEndianAt<quint32>(header, 28))
        , flags(littleEndianAt<quint64>(header, 40))
        , uncompressedBytes(littleEndianAt<quint64>(header, 56))
    {
    }

    GpuCode code() const
    {
        const QString suffix = flags & SuffixA ? u"a"_s : flags & SuffixF ? u"f"_s : QString();
        return {QString::number(architecture) + suffix, kind == Ptx};
    }

    quint16 kind;
    quint64 headerBytes;
    quint64 payloadBytes;
    quint64 compressedBytes;
    quint32 architecture;
    quint64 flags;
    quint64 uncompressedBytes;
};

/// A cubin has a section ".text.NAME" for each function. One without is small, so large ones need not be read.
bool isEmptyCubin(const CudaImage &image, const ByteRange &payload)
{
    constexpr quint64 mostEmptyBytes = 4096;
    if (image.kind != CudaImage::Cubin || std::max(image.payloadBytes, image.uncompressedBytes) > mostEmptyBytes)
        return false;
    // The older compression is LZ4, which leaves the first occurrence of a word as it is.
    const QByteArray cubin = image.flags & CudaImage::Zstd
                                 ? decompressedStart(payload.read(0, image.compressedBytes), mostEmptyBytes)
                                 : payload.read(0, image.payloadBytes);
    return !cubin.isEmpty() && !cubin.contains("text.");
}

/// Nothing if it is damaged.
std::optional<GpuUnit> readCudaContainer(const ByteRange &images)
{
    GpuUnit unit;
    bool isEmpty = true;
    for (quint64 offset = 0; offset < images.size();) {
        const CudaImage image(images.read(offset, CudaImage::leastHeaderBytes));
        offset += image.headerBytes;
        if (image.headerBytes < 48 || !images.contains(offset, image.payloadBytes))
            return std::nullopt;
        if (image.kind == CudaImage::Ptx || image.kind == CudaImage::Cubin) {
            addCode(unit, image.code());
            isEmpty = isEmpty && isEmptyCubin(image, images.part(offset, image.payloadBytes));
        }
        offset += image.payloadBytes;
    }
    return isEmpty ? GpuUnit() : unit;
}

/// The offset of the next byte that is not padding, or the size.
quint64 skipPadding(const ByteRange &section, quint64 offset)
{
    for (quint64 size = 16; offset < section.size(); offset += size, size = 4096) {
        const QByteArray bytes = section.read(offset, size);
        const auto used = std::ranges::find_if(bytes, [](char byte) { return byte != 0; });
        if (used != bytes.end())
            return offset + static_cast<quint64>(used - bytes.begin());
    }
    return section.size();
}

/// A container or a bundle: the code of one source file, and the number of bytes that it takes.
struct GpuBundle {
    GpuUnit unit;
    quint64 size = 0;
};

std::optional<GpuBundle> readCudaBundle(const ByteRange &bytes)
{
    const QByteArray header = bytes.read(0, 16);
    const quint64 headerBytes = littleEndianAt<quint16>(header, 6);
    const auto size = littleEndianAt<quint64>(header, 8);
    if (littleEndianAt<quint32>(header, 0) != 0xba55ed50 || headerBytes < 16 || !bytes.contains(headerBytes, size))
        return std::nullopt;
    const std::optional<GpuUnit> unit = readCudaContainer(bytes.part(headerBytes, size));
    return unit ? std::optional(GpuBundle{*unit, headerBytes + size}) : std::nullopt;
}

constexpr qsizetype hipTableBytes = 16384;

/// The table at the start of a bundle has an offset, a size and an id for each entry.
std::optional<GpuBundle> readHipTable(const QByteArray &table, quint64 mostBytes)
{
    if (!table.startsWith("__CLANG_OFFLOAD_BUNDLE__") || table.size() < 32)
        return std::nullopt;
    GpuBundle bundle{.size = 32};
    qsizetype at = 32;
    for (auto left = littleEndianAt<quint64>(table, 24); left > 0; --left) {
        const auto offset = littleEndianAt<quint64>(table, at);
        const auto size = littleEndianAt<quint64>(table, at + 8);
        const auto idBytes = littleEndianAt<quint64>(table, at + 16);
        at += 24;
        if (at > table.size() || idBytes > quint64(table.size() - at) || offset > mostBytes
            || size > mostBytes - offset)
            return std::nullopt;
        if (const QString target = amdTargetIn(table.mid(at, qsizetype(idBytes))); !target.isEmpty())
            addCode(bundle.unit, {target});
        at += qsizetype(idBytes);
        bundle.size = std::max({bundle.size, offset + size, quint64(at)});
    }
    return bundle;
}

/// A compressed bundle of version 1 does not state its size. The next one starts on a page of its own.
quint64 sizeUpToNextBundle(const ByteRange &bytes)
{
    quint64 offset = 4096;
    while (offset < bytes.size() && bytes.read(offset, 4) != "CCOB")
        offset += 4096;
    return std::min(offset, bytes.size());
}

std::optional<GpuBundle> readCompressedHipBundle(const ByteRange &bytes)
{
    const QByteArray header = bytes.read(0, 32);
    const auto version = littleEndianAt<quint16>(header, 4);
    const quint64 headerBytes = version == 1 ? 20 : version == 2 ? 24 : 32;
    const quint64 size = version == 1   ? sizeUpToNextBundle(bytes)
                         : version == 2 ? littleEndianAt<quint32>(header, 8)
                                        : littleEndianAt<quint64>(header, 8);
    if (size <= headerBytes || size > bytes.size())
        return std::nullopt;
    constexpr quint64 enoughForTable = 512 * 1024;
    QByteArray stream = bytes.read(headerBytes, std::min(size - headerBytes, enoughForTable));
    // Method 0 is zlib, which differs from gzip only in its header and checksum.
    if (littleEndianAt<quint16>(header, 6) == 0)
        stream = QByteArray::fromHex("1f8b0800000000000003") + stream.mid(2) + QByteArray(4, '\0');
    std::optional<GpuBundle> bundle = readHipTable(decompressedStart(stream, hipTableBytes), ~quint64());
    if (bundle)
        bundle->size = size;
    return bundle;
}

std::optional<GpuBundle> readHipBundle(const ByteRange &bytes)
{
    const QByteArray start = bytes.read(0, hipTableBytes);
    return start.startsWith("CCOB") ? readCompressedHipBundle(bytes) : readHipTable(start, bytes.size());
}

GpuSection readBundles(const ByteRange &section, std::optional<GpuBundle> (*readBundle)(const ByteRange &))
{
    GpuSection result;
    for (quint64 offset = 0; (offset = skipPadding(section, offset)) < section.size();) {
        const std::optional<GpuBundle> bundle = readBundle(section.part(offset, section.size()));
        if (!bundle)
            return {result.units, true};
        addGpuUnits(result.units, {bundle->unit});
        offset += bundle->size;
    }
    return result;
}

} // namespace

GpuSection readCudaSection(const ByteRange &section)
{
    return readBundles(section, readCudaBundle);
}

GpuSection readHipSection(const ByteRange &section)
{
    return readBundles(section, readHipBundle);
}

QString amdTargetIn(const QByteArray &id)
{
    const qsizetype start = id.indexOf("-gfx");
    return start < 0 ? QString() : QString::fromLatin1(id.mid(start + 1, 64));
}

void addGpuUnits(QList<GpuUnit> &units, const QList<GpuUnit> &added)
{
    for (GpuUnit unit : added) {
        std::ranges::sort(unit.code);
        const auto same = std::ranges::find_if(units, [&unit](const GpuUnit &other) {
            return other.code == unit.code && other.isRelocatable == unit.isRelocatable;
        });
        if (same != units.end())
            same->count += unit.count;
        else if (!unit.code.isEmpty() && units.size() < mostGpuUnits)
            units.append(unit);
    }
}

} // namespace buildscope
