#include "core/inspect/binaries/DynamicSegment.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <span>

namespace buildscope {
namespace {

constexpr quint64 mostVersionTableBytes = 65536;
constexpr qsizetype mostNeededVersions = 4096;

std::span<const quint32> wordsOf(const Elf_Data *data)
{
    return {static_cast<const quint32 *>(data->d_buf), data->d_size / sizeof(quint32)};
}

/// The symbols that other objects can find. No entry states their number, so it comes from the hash table.
struct HashedSymbols {
    quint32 first = 0;
    quint32 end = 0;
    std::span<const quint32> hashes; ///< From the first on. Empty with the older kind of table.
};

HashedSymbols hashedSymbols(const DynamicSegment &dynamic)
{
    if (!dynamic.has(DT_GNU_HASH))
        return {0, dynamic.has(DT_HASH) ? wordsOf(dynamic.table(dynamic.value(DT_HASH), 8, ELF_T_WORD))[1] : 0};

    const auto header = wordsOf(dynamic.table(dynamic.value(DT_GNU_HASH), 16, ELF_T_WORD));
    const quint64 bucketBytes = quint64(header[0]) * 4;
    const quint32 first = header[1];
    const quint64 buckets = dynamic.value(DT_GNU_HASH) + 16 + header[2] * dynamic.sizeOf(ELF_T_ADDR);
    const quint32 lastChain =
        bucketBytes ? std::ranges::max(wordsOf(dynamic.table(buckets, bucketBytes, ELF_T_WORD))) : 0;
    if (lastChain == 0 || lastChain < first)
        return {};
    constexpr quint64 longestChain = 16384;
    const auto hashes =
        wordsOf(dynamic.tableOfAtMost(buckets + bucketBytes, (lastChain - first + longestChain) * 4, ELF_T_WORD));
    for (size_t index = lastChain - first; index < hashes.size(); ++index) {
        if (hashes[index] & 1) // The end of a chain.
            return {first, static_cast<quint32>(first + index + 1), hashes};
    }
    throw DamagedElf{tr("its table of symbols has no end")};
}

/// A symbol that the loader has to look up. One that no relocation names stops nothing, even if it is undefined.
struct SymbolUse {
    quint32 index = 0;
    bool isCopied = false; ///< A library's variable, of which a program has a copy and so seems to define it.

    auto operator<=>(const SymbolUse &) const = default;
};

std::vector<SymbolUse> symbolUses(const DynamicSegment &dynamic, const ElfMachine &machine)
{
    std::vector<SymbolUse> uses;
    const auto add = [&](qint64 tag, qint64 sizeTag, quint64 relativeCount, Elf_Type type) {
        const quint64 skipped = relativeCount * dynamic.sizeOf(type); // These come first, and name no symbol.
        if (!dynamic.has(tag) || dynamic.value(sizeTag) <= skipped)
            return;
        Elf_Data *data = dynamic.table(dynamic.value(tag) + skipped, dynamic.value(sizeTag) - skipped, type);
        GElf_Rela withAddend;
        GElf_Rel plain;
        for (int index = 0;
             type == ELF_T_RELA ? !!gelf_getrela(data, index, &withAddend) : !!gelf_getrel(data, index, &plain);
             ++index) {
            const GElf_Xword info = type == ELF_T_RELA ? withAddend.r_info : plain.r_info;
            if (GELF_R_SYM(info) != 0)
                uses.push_back({quint32(GELF_R_SYM(info)), GELF_R_TYPE(info) == machine.copyRelocation});
        }
    };
    add(DT_RELA, DT_RELASZ, dynamic.value(DT_RELACOUNT), ELF_T_RELA);
    add(DT_REL, DT_RELSZ, dynamic.value(DT_RELCOUNT), ELF_T_REL);
    add(DT_JMPREL, DT_PLTRELSZ, 0, dynamic.value(DT_PLTREL) == DT_REL ? ELF_T_REL : ELF_T_RELA);
    return uses;
}

/// Moves on to the next record of a version table. Returns whether there is one.
bool advanceRecord(quint64 &offset, quint32 step)
{
    offset += step;
    return step != 0 && offset < mostVersionTableBytes;
}

void readNeededVersions(ElfFile &file, const DynamicSegment &dynamic)
{
    Elf_Data *data = dynamic.tableOfAtMost(dynamic.value(DT_VERNEED), mostVersionTableBytes, ELF_T_VNEED);
    GElf_Verneed library;
    for (quint64 offset = 0; gelf_getverneed(data, int(offset), &library);) {
        GElf_Vernaux version{.vna_next = library.vn_aux};
        for (quint64 at = offset; advanceRecord(at, version.vna_next) && gelf_getvernaux(data, int(at), &version);) {
            if (file.neededVersions.size() == mostNeededVersions)
                throw DamagedElf{tr("it needs more than %1 symbol versions").arg(mostNeededVersions)};
            file.symbols.nameVersion(version.vna_other, version.vna_name);
            file.neededVersions.append({QString::fromUtf8(file.symbols.text(library.vn_file)),
                                        QString::fromUtf8(file.symbols.text(version.vna_name)),
                                        (version.vna_flags & VER_FLG_WEAK) != 0});
        }
        if (!advanceRecord(offset, library.vn_next))
            break;
    }
}

void readDefinedVersions(ElfFile &file, const DynamicSegment &dynamic)
{
    Elf_Data *data = dynamic.tableOfAtMost(dynamic.value(DT_VERDEF), mostVersionTableBytes, ELF_T_VDEF);
    GElf_Verdef version;
    for (quint64 offset = 0; gelf_getverdef(data, int(offset), &version);) {
        GElf_Verdaux name;
        if (quint64 at = offset; advanceRecord(at, version.vd_aux) && gelf_getverdaux(data, int(at), &name)) {
            file.symbols.nameVersion(version.vd_ndx, name.vda_name);
            file.definedVersions.append(QString::fromUtf8(file.symbols.text(name.vda_name)));
        }
        if (!advanceRecord(offset, version.vd_next))
            break;
    }
}

} // namespace

void readDynamicSymbols(ElfFile &file, const DynamicSegment &dynamic)
{
    if (dynamic.has(DT_VERNEED))
        readNeededVersions(file, dynamic);
    if (dynamic.has(DT_VERDEF))
        readDefinedVersions(file, dynamic);
    const HashedSymbols hashed = hashedSymbols(dynamic);
    const std::vector<SymbolUse> uses = symbolUses(dynamic, file.machine);
    const quint64 count = std::max<quint64>(hashed.end, uses.empty() ? 0 : quint64(std::ranges::max(uses).index) + 1);
    if (count == 0)
        return;
    Elf_Data *symbols = dynamic.table(dynamic.value(DT_SYMTAB), count * dynamic.sizeOf(ELF_T_SYM), ELF_T_SYM);
    Elf_Data *versions =
        dynamic.has(DT_VERSYM) ? dynamic.table(dynamic.value(DT_VERSYM), count * 2, ELF_T_HALF) : nullptr;
    const auto versionOf = [versions](quint32 index) {
        return versions ? static_cast<const quint16 *>(versions->d_buf)[index] : quint16(VER_NDX_GLOBAL);
    };

    GElf_Sym symbol;
    std::vector<SymbolTable::Export> exports;
    exports.reserve(hashed.end - hashed.first);
    for (quint32 index = hashed.first; index < hashed.end && gelf_getsym(symbols, int(index), &symbol); ++index) {
        if (symbol.st_shndx == SHN_UNDEF || GELF_ST_BIND(symbol.st_info) == STB_LOCAL)
            continue;
        const quint32 hash =
            hashed.hashes.empty() ? gnuHash(file.symbols.text(symbol.st_name)) : hashed.hashes[index - hashed.first];
        exports.push_back({symbol.st_name, hash, versionOf(index)});
    }
    file.symbols.setExports(std::move(exports));

    std::vector<bool> isImported(count);
    for (const SymbolUse &use : uses) {
        if (isImported[use.index] || !gelf_getsym(symbols, int(use.index), &symbol))
            continue;
        // An undefined weak symbol is null, and no error.
        if ((symbol.st_shndx == SHN_UNDEF || use.isCopied) && GELF_ST_BIND(symbol.st_info) == STB_GLOBAL) {
            isImported[use.index] = true;
            file.symbols.addImport(symbol.st_name, versionOf(use.index));
        }
    }
}

} // namespace buildscope
