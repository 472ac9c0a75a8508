#pragma once

#include "core/input/MemoryFiles.h"
#include "core/input/PastedText.h"

#include <functional>

namespace buildscope::test {

/// May throw InputError: a refusal is a good answer.
using FuzzEntry = std::function<void(const QByteArray &input)>;

bool registerFuzzEntry(const char *name, FuzzEntry entry);

/// Since some readers follow one file to the next, an input may be a whole tree, in which each file starts with a line
/// "@@@ path". Empty for any other input.
MemoryFiles treeOf(const QByteArray &input);

/// An entry that gives the text of each file of the tree to each of the readers.
template <class... Readers>
FuzzEntry onEachFile(Readers... read)
{
    return [=](const QByteArray &input) {
        const MemoryFiles files = treeOf(input);
        for (const QString &path : files.paths()) {
            const SourceText text = unwrapPasted(SourceText::fromBytes(path, files.read(path)));
            (read(text), ...);
        }
    };
}

} // namespace buildscope::test

/// Ends the file entries/<name>.cpp, whose first lines name its seeds as run.sh describes.
#define REGISTER_FUZZ_ENTRY(name, ...)                                                                                 \
    [[maybe_unused]] static const bool isRegistered_##name = buildscope::test::registerFuzzEntry(#name, __VA_ARGS__);
