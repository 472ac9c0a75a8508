#pragma once

#include "core/inspect/binaries/ElfMachine.h"
#include "core/inspect/binaries/SymbolTable.h"
#include "core/model/binaries/BuildBinaries.h"

#include <optional>

namespace buildscope {

enum class BinaryFormat : std::uint8_t { None, Elf, Archive, ThinArchive, Pe, MachO };

/// Tells by the first bytes of a file, of which it wants this many.
BinaryFormat binaryFormatOf(const QByteArray &start);
constexpr qsizetype binaryStartBytes = 1024;

struct NeededVersion {
    QString library;
    QString version;
    bool isWeak = false;
};

/// What the loader would read of a file, and its GPU code.
struct ElfFile {
    BinaryFormat format = BinaryFormat::None;
    bool isPermitted = true;
    bool isRead = false; ///< If not, nothing below is known but perhaps the machine.
    QString problem; ///< What could not be read: the rest of a sentence that starts with the file's name.

    ElfMachine machine;
    BinaryKind kind = BinaryKind::Object;
    QString interpreter;
    QString soname;
    QStringList needed;
    std::optional<QString> rpath; ///< The loader ignores it if there is a runpath.
    std::optional<QString> runpath;
    bool skipsDefaultFolders = false;
    QList<NeededVersion> neededVersions;
    QStringList definedVersions;
    SymbolTable symbols;
    bool hasSections = true;
    QList<GpuUnit> gpuUnits;

    QString runPath() const { return runpath.value_or(rpath.value_or(QString())); }
    bool isShared() const { return isRead && (kind == BinaryKind::Library || kind == BinaryKind::Module); }
};

/// Reads an ELF file or a static archive. Any other file, and any damage, gives a problem.
ElfFile readElfFile(int descriptor);

} // namespace buildscope
