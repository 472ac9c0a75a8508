#pragma once

#include "core/inspect/binaries/ByteRange.h"
#include "core/inspect/binaries/ElfFile.h"

#include <gelf.h>

#include <map>

namespace buildscope {

/// Thrown while an ELF file is read. readElfFile() turns it into a problem.
struct DamagedElf {
    QString reason;
};

/// The dynamic entries of a file, and the tables that they point to. Everything is found through the program headers,
/// as the loader does it, since a program needs no section headers.
class DynamicSegment
{
public:
    DynamicSegment(Elf *elf, ByteRange bytes, QList<GElf_Phdr> segments, const GElf_Phdr &dynamic);

    bool has(qint64 tag) const { return m_entries.contains(tag); }
    /// Zero if there is no such entry.
    quint64 value(qint64 tag) const;
    QList<quint64> values(qint64 tag) const;

    size_t sizeOf(Elf_Type type) const { return gelf_fsize(m_elf, type, 1, EV_CURRENT); }
    /// The table at an address, which must be whole.
    Elf_Data *table(quint64 address, quint64 size, Elf_Type type) const;
    /// The same for a table whose size is not recorded: it ends with its segment at the latest.
    Elf_Data *tableOfAtMost(quint64 address, quint64 size, Elf_Type type) const;
    QByteArray strings() const;

private:
    /// The offset in the file, and the number of bytes from there to the end of the segment.
    std::pair<quint64, quint64> locate(quint64 address) const;
    Elf_Data *chunk(quint64 offset, quint64 size, Elf_Type type) const;

    Elf *m_elf;
    ByteRange m_bytes;
    QList<GElf_Phdr> m_segments;
    std::multimap<qint64, quint64> m_entries;
};

/// Fills in all of a program or a shared library but its GPU code.
void readSegments(ElfFile &file, Elf *elf, const GElf_Ehdr &header, const ByteRange &bytes);

/// Fills in the symbols and their versions.
void readDynamicSymbols(ElfFile &file, const DynamicSegment &dynamic);

} // namespace buildscope
