// Raw seeds: project/tests/fixtures/binaries *.elf

#include "core/inspect/binaries/ElfFile.h"
#include "core/inspect/binaries/SymbolCheck.h"
#include "core/model/binaries/SymbolNames.h"
#include "tests/fuzz/FuzzRegistry.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace buildscope;

namespace {

void readElfBytes(const QByteArray &input)
{
    static const int descriptor = memfd_create("input", 0);
    if (ftruncate(descriptor, 0) != 0 || pwrite(descriptor, input.constData(), size_t(input.size()), 0) != input.size())
        qFatal("The input cannot be written");
    const ElfFile file = readElfFile(descriptor);
    for (const ImportedSymbol &symbol : file.symbols.imports()) {
        file.symbols.defines(symbol);
        functionPartOf(symbol.name);
        demangled(QString::fromUtf8(symbol.name));
    }
}

} // namespace

REGISTER_FUZZ_ENTRY(elf, readElfBytes)
