// Seed: ninja build.ninja CMakeFiles/rules.ninja .cmake/api/v1/reply/target-*
// Seed: make CMakeFiles/*.dir/build.make CMakeFiles/*.dir/flags.make

#include "core/assemble/flags/WinningFlags.h"
#include "core/knowledge/CompilerOptions.h"
#include "core/readers/flags/MakeUnitsReader.h"
#include "core/readers/flags/NinjaUnitsReader.h"
#include "core/readers/flags/ReplyFlagsReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void weighFlags(const RecordedUnits &commands)
{
    for (const RecordedCommand &command : commands) {
        for (const FlagSyntax syntax : {FlagSyntax::Gnu, FlagSyntax::Msvc, FlagSyntax::Nvcc}) {
            FlagSet set{.syntax = syntax, .flags = flagsIn(command.words, syntax)};
            findWinningFlags(set);
        }
    }
}

/// These readers take two files, so each file is read together with the last of the tree.
void readUnitsOfTree(const QByteArray &input)
{
    const MemoryFiles files = test::treeOf(input);
    for (const QString &path : files.paths()) {
        const SourceText text = SourceText::fromBytes(path, files.read(path));
        const SourceText other = SourceText::fromBytes(path, files.read(files.paths().constLast()));
        for (const Quoting quoting : {Quoting::Posix, Quoting::Windows}) {
            weighFlags(readNinjaUnits(other, text, quoting).value);
            weighFlags(readMakeUnits(text, other, quoting).value);
            CodePlaces places;
            readReplyFlags(text, quoting, places);
        }
    }
}

} // namespace

REGISTER_FUZZ_ENTRY(compile_units, readUnitsOfTree)
