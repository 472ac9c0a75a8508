#include "core/inspect/binaries/ElfFile.h"

#include "core/inspect/binaries/DynamicSegment.h"
#include "core/inspect/binaries/GpuSections.h"
#include "core/model/Wording.h"

#include <sys/stat.h>

#include <algorithm>
#include <memory>

namespace buildscope {
namespace {

using ElfHandle = std::unique_ptr<Elf, int (*)(Elf *)>;

ElfHandle beginElf(int descriptor, Elf_Cmd command, Elf *archive)
{
    [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
    return {elf_begin(descriptor, command, archive), elf_end};
}

QString whyNotRead(BinaryFormat format, bool isEmpty)
{
    switch (format) {
    case BinaryFormat::Pe:
        return tr("is a Windows binary (PE). These are not read yet: Buildscope reads Linux binaries (ELF).");
    case BinaryFormat::MachO:
        return tr("is a macOS binary (Mach-O). These are not read yet: Buildscope reads Linux binaries (ELF).");
    case BinaryFormat::ThinArchive:
        return tr("is a thin archive, which holds only the paths of its members. Open the object files instead.");
    default:
        return isEmpty ? tr("is empty. If it is still being written, open it again later.") : tr("is not an ELF file.");
    }
}

GpuSection readGpuSection(const QByteArray &name, const ByteRange &bytes, bool isLinked)
{
    if (name == ".nv_fatbin")
        return readCudaSection(bytes);
    if (name == ".hip_fatbin")
        return readHipSection(bytes);
    // Relocatable code survives into a program, where only what the device link made of it can run.
    if (name != "__nv_relfatbin" || isLinked)
        return {};
    GpuSection section = readCudaSection(bytes);
    for (GpuUnit &unit : section.units)
        unit.isRelocatable = true;
    return section;
}

void addGpuCode(ElfFile &file, Elf *elf, const ByteRange &bytes, bool isLinked)
{
    size_t names = 0;
    if (elf_getshdrstrndx(elf, &names) != 0 || !elf_nextscn(elf, nullptr)) {
        file.hasSections = false;
        return;
    }
    GpuUnit unbundled{.isRelocatable = true};
    for (Elf_Scn *section = nullptr; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_PROGBITS)
            continue;
        const QByteArray name(elf_strptr(elf, names, header.sh_name));
        if (name.startsWith("__CLANG_OFFLOAD_BUNDLE__") && !amdTargetIn(name).isEmpty())
            unbundled.code.append({amdTargetIn(name)});
        const GpuSection code = readGpuSection(name, bytes.part(header.sh_offset, header.sh_size), isLinked);
        addGpuUnits(file.gpuUnits, code.units);
        if (code.isDamaged)
            file.problem = tr("has GPU code in %1 that cannot be read to its end.").arg(QString::fromLatin1(name));
    }
    addGpuUnits(file.gpuUnits, {unbundled});
}

bool hasWholeSectionTable(const GElf_Ehdr &header, const ByteRange &bytes)
{
    return bytes.contains(header.e_shoff, quint64(header.e_shnum) * header.e_shentsize);
}

void readSingleElf(ElfFile &file, Elf *elf, const ByteRange &bytes)
{
    GElf_Ehdr header;
    if (!gelf_getehdr(elf, &header))
        throw DamagedElf{tr("its header is incomplete")};
    file.machine = elfMachine(header.e_machine, gelf_getclass(elf));
    const bool isLinked = header.e_type == ET_EXEC || header.e_type == ET_DYN;
    if (isLinked)
        readSegments(file, elf, header, bytes);
    if (hasWholeSectionTable(header, bytes)) {
        addGpuCode(file, elf, bytes, isLinked);
    } else {
        file.hasSections = false;
        file.problem = tr("is cut off or still being written: its section headers lie past its end.");
    }
}

void readStaticArchive(ElfFile &file, int descriptor, Elf *archive, const ByteRange &bytes)
{
    file.kind = BinaryKind::Archive;
    quint64 end = 8;
    for (Elf_Cmd command = ELF_C_READ; command != ELF_C_NULL;) {
        const ElfHandle member = beginElf(descriptor, command, archive);
        const Elf_Arhdr *entry = member ? elf_getarhdr(member.get()) : nullptr;
        if (!entry)
            break;
        // libelf gives a member that is cut off the size that is left, so this takes the size that its header states.
        const auto start = static_cast<quint64>(elf_getbase(member.get()));
        const quint64 size = bytes.read(start - 12, 10).trimmed().toULongLong();
        const ByteRange content = bytes.part(start, size);
        end = start + size;
        if (GElf_Ehdr header; elf_kind(member.get()) == ELF_K_ELF && gelf_getehdr(member.get(), &header)) {
            if (!hasWholeSectionTable(header, content))
                throw DamagedElf{tr("its member %1 is incomplete").arg(QString::fromUtf8(entry->ar_name))};
            file.machine = elfMachine(header.e_machine, gelf_getclass(member.get()));
            addGpuCode(file, member.get(), content, false);
        }
        command = elf_next(member.get());
    }
    if (bytes.size() != end && bytes.size() != end + end % 2) // A member is padded to an even size.
        throw DamagedElf{tr("its last member is incomplete")};
}

} // namespace

BinaryFormat binaryFormatOf(const QByteArray &start)
{
    if (start.startsWith(ELFMAG))
        return BinaryFormat::Elf;
    if (start.startsWith("!<arch>\n"))
        return start.mid(8).startsWith("debian-binary") ? BinaryFormat::None : BinaryFormat::Archive;
    if (start.startsWith("!<thin>\n"))
        return BinaryFormat::ThinArchive;
    if (start.startsWith("MZ") && start.contains('\0'))
        return BinaryFormat::Pe;
    const auto magic = littleEndianAt<quint32>(start, 0);
    // A Java class starts like a universal binary, but has a version from 45 up where that counts its architectures.
    const bool isUniversal = magic == 0xbebafeca && qbswap(littleEndianAt<quint32>(start, 4)) < 45;
    return magic == 0xfeedface || magic == 0xfeedfacf || isUniversal ? BinaryFormat::MachO : BinaryFormat::None;
}

ElfFile readElfFile(int descriptor)
{
    struct stat status = {};
    fstat(descriptor, &status);
    const ByteRange bytes(descriptor, static_cast<quint64>(status.st_size));
    ElfFile file{.format = binaryFormatOf(bytes.read(0, binaryStartBytes))};
    if (file.format != BinaryFormat::Elf && file.format != BinaryFormat::Archive) {
        file.problem = whyNotRead(file.format, bytes.size() == 0);
        return file;
    }
    try {
        const ElfHandle elf = beginElf(descriptor, ELF_C_READ, nullptr);
        if (file.format == BinaryFormat::Archive)
            readStaticArchive(file, descriptor, elf.get(), bytes);
        else
            readSingleElf(file, elf.get(), bytes);
        file.isRead = true;
        return file;
    } catch (const DamagedElf &damage) {
        return {.format = file.format,
                .problem = tr("is cut off, damaged or still being written: %1.").arg(damage.reason),
                .machine = file.machine};
    }
}

} // namespace buildscope
