#include "core/inspect/binaries/DynamicSegment.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr quint64 mostTableBytes = 512 * 1024 * 1024;
constexpr size_t mostDynamicEntries = 8192;

QList<GElf_Phdr> programHeaders(Elf *elf, const GElf_Ehdr &header, const ByteRange &bytes)
{
    QList<GElf_Phdr> segments(header.e_phnum);
    for (int index = 0; index < segments.size(); ++index) {
        GElf_Phdr &segment = segments[index];
        if (!gelf_getphdr(elf, index, &segment))
            throw DamagedElf{tr("its program headers are incomplete")};
        if (segment.p_type == PT_LOAD && segment.p_filesz > 0 && !bytes.contains(segment.p_offset, segment.p_filesz))
            throw DamagedElf{tr("a segment lies past its end")};
    }
    if (segments.isEmpty())
        throw DamagedElf{tr("it has no program headers")};
    return segments;
}

bool isPythonModule(const SymbolTable &symbols, const QString &soname)
{
    const QByteArray entry = "PyInit_" + soname.section(u'.', 0, 0).toUtf8();
    const std::string_view name(entry.constData());
    return symbols.defines({name, {}, gnuHash(name)});
}

} // namespace

DynamicSegment::DynamicSegment(Elf *elf, ByteRange bytes, QList<GElf_Phdr> segments, const GElf_Phdr &dynamic)
    : m_elf(elf)
    , m_bytes(std::move(bytes))
    , m_segments(std::move(segments))
{
    Elf_Data *entries = chunk(dynamic.p_offset, dynamic.p_filesz, ELF_T_DYN);
    GElf_Dyn entry;
    for (int index = 0; gelf_getdyn(entries, index, &entry) && entry.d_tag != DT_NULL; ++index) {
        if (m_entries.size() == mostDynamicEntries)
            throw DamagedElf{tr("it has more than %1 dynamic entries").arg(mostDynamicEntries)};
        m_entries.emplace(entry.d_tag, entry.d_un.d_val);
    }
}

quint64 DynamicSegment::value(qint64 tag) const
{
    return has(tag) ? values(tag).last() : 0;
}

QList<quint64> DynamicSegment::values(qint64 tag) const
{
    QList<quint64> found;
    for (auto [entry, end] = m_entries.equal_range(tag); entry != end; ++entry)
        found.append(entry->second);
    return found;
}

Elf_Data *DynamicSegment::table(quint64 address, quint64 size, Elf_Type type) const
{
    const auto [offset, room] = locate(address);
    if (size > room)
        throw DamagedElf{tr("a table does not fit into its segment")};
    return chunk(offset, size, type);
}

Elf_Data *DynamicSegment::tableOfAtMost(quint64 address, quint64 size, Elf_Type type) const
{
    const auto [offset, room] = locate(address);
    return chunk(offset, std::min(size, room), type);
}

QByteArray DynamicSegment::strings() const
{
    const auto [offset, room] = locate(value(DT_STRTAB));
    const quint64 size = value(DT_STRSZ);
    const QByteArray strings = m_bytes.read(offset, std::min({size, room, mostTableBytes}));
    if (static_cast<quint64>(strings.size()) != size)
        throw DamagedElf{tr("its string table is incomplete")};
    return strings;
}

std::pair<quint64, quint64> DynamicSegment::locate(quint64 address) const
{
    for (const GElf_Phdr &segment : m_segments) {
        const quint64 inside = address - segment.p_vaddr;
        if (segment.p_type == PT_LOAD && address >= segment.p_vaddr && inside < segment.p_filesz)
            return {segment.p_offset + inside, segment.p_filesz - inside};
    }
    throw DamagedElf{tr("a table lies outside its segments")};
}

Elf_Data *DynamicSegment::chunk(quint64 offset, quint64 size, Elf_Type type) const
{
    const bool fits = size <= mostTableBytes && m_bytes.contains(offset, size);
    Elf_Data *data = fits ? elf_getdata_rawchunk(m_elf, static_cast<int64_t>(offset), size, type) : nullptr;
    if (!data)
        throw DamagedElf{tr("a table lies past its end")};
    return data;
}

void readSegments(ElfFile &file, Elf *elf, const GElf_Ehdr &header, const ByteRange &bytes)
{
    const QList<GElf_Phdr> segments = programHeaders(elf, header, bytes);
    const auto dynamicHeader = std::ranges::find(segments, GElf_Word(PT_DYNAMIC), &GElf_Phdr::p_type);
    if (dynamicHeader == segments.end()) {
        file.kind = BinaryKind::Program;
        return;
    }
    if (dynamicHeader->p_filesz == 0) // A file of debugging information keeps only the headers.
        return;
    const auto interpreter = std::ranges::find(segments, GElf_Word(PT_INTERP), &GElf_Phdr::p_type);
    if (interpreter != segments.end()) {
        const QByteArray path = bytes.read(interpreter->p_offset, std::min<quint64>(interpreter->p_filesz, 4096));
        file.interpreter = QString::fromUtf8(path.constData());
    }

    const DynamicSegment dynamic(elf, bytes, segments, *dynamicHeader);
    file.symbols = SymbolTable(dynamic.strings());
    const auto textAt = [&file](quint64 offset) { return QString::fromUtf8(file.symbols.text(offset)); };
    for (const quint64 offset : dynamic.values(DT_NEEDED)) {
        file.needed.append(textAt(offset));
        if (file.needed.last().isEmpty())
            throw DamagedElf{tr("a library that it needs has no name")};
    }
    if (dynamic.has(DT_SONAME))
        file.soname = textAt(dynamic.value(DT_SONAME));
    if (dynamic.has(DT_RUNPATH))
        file.runpath = textAt(dynamic.value(DT_RUNPATH));
    else if (dynamic.has(DT_RPATH))
        file.rpath = textAt(dynamic.value(DT_RPATH));
    file.skipsDefaultFolders = dynamic.value(DT_FLAGS_1) & DF_1_NODEFLIB;
    readDynamicSymbols(file, dynamic);

    // Older linkers do not mark a position-independent program, but give only programs a DT_DEBUG.
    if (header.e_type == ET_EXEC || dynamic.value(DT_FLAGS_1) & DF_1_PIE
        || (dynamic.has(DT_DEBUG) && !file.interpreter.isEmpty() && file.soname.isEmpty())) {
        file.kind = BinaryKind::Program;
    } else {
        const bool isModule = file.soname.isEmpty() || isPythonModule(file.symbols, file.soname);
        file.kind = isModule ? BinaryKind::Module : BinaryKind::Library;
    }
}

} // namespace buildscope
