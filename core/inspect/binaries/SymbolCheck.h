#pragma once

#include "core/inspect/binaries/Loader.h"

namespace buildscope {

/// A symbol that no loaded object defines.
struct UnboundSymbol {
    const ImportedSymbol *symbol = nullptr;
    const StoredBinary *neededBy = nullptr;
    std::string_view similar; ///< The same C++ function with other parameters.
    const StoredBinary *similarIn = nullptr;
};

/// Binds symbols as the loader does. It remembers where each was found, since the binaries of a folder load much the
/// same libraries.
class SymbolCheck
{
public:
    /// The set must be complete.
    QList<UnboundSymbol> unbound(const LoadSet &set);

private:
    QHash<const StoredBinary *, std::vector<const StoredBinary *>> m_definers; ///< One for each import of an object.
};

/// The part of a mangled C++ name that names the function, without its parameters and ABI tags: "_ZN3c105ErrorC".
/// Empty for C, for templates and for the standard library.
std::string_view functionPartOf(std::string_view symbol);

} // namespace buildscope
