#include "core/inspect/binaries/SymbolCheck.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>
#include <unordered_set>

namespace buildscope {
namespace {

/// Moves past one "5Error". Returns whether there is one.
bool skipIdentifier(std::string_view symbol, size_t &at)
{
    size_t length = 0;
    const char *end = std::from_chars(symbol.data() + at, symbol.data() + symbol.size(), length).ptr;
    const auto start = static_cast<size_t>(end - symbol.data());
    if (length == 0 || length >= symbol.size() - start)
        return false;
    at = start + length;
    return true;
}

/// A function that a library defines only with other parameters shows a mismatch of versions or of ABIs.
void addSimilarSymbols(QList<UnboundSymbol> &unbound, const LoadSet &set)
{
    std::unordered_multimap<std::string_view, UnboundSymbol *> byFunction;
    for (UnboundSymbol &each : unbound) {
        if (const std::string_view function = functionPartOf(each.symbol->name); !function.empty())
            byFunction.emplace(function, &each);
    }
    for (qsizetype index = 0; index < set.objects.size() && !byFunction.empty(); ++index) {
        const StoredBinary *binary = set.objects.at(index).binary;
        const SymbolTable &symbols = binary->elf.symbols;
        for (const SymbolTable::Export &exported : symbols.exports()) {
            const std::string_view name = symbols.text(exported.name);
            for (auto [entry, end] = byFunction.equal_range(functionPartOf(name)); entry != end; ++entry) {
                UnboundSymbol &each = *entry->second;
                if (!each.similarIn && each.neededBy != binary && each.symbol->name != name) {
                    each.similar = name;
                    each.similarIn = binary;
                }
            }
        }
    }
}

} // namespace

QList<UnboundSymbol> SymbolCheck::unbound(const LoadSet &set)
{
    std::vector<const StoredBinary *> loaded;
    for (const LoadedObject &object : set.objects)
        loaded.push_back(object.binary);
    const std::unordered_set<const StoredBinary *> isLoaded(loaded.begin(), loaded.end());

    QList<UnboundSymbol> result;
    for (const StoredBinary *user : loaded) {
        const std::vector<ImportedSymbol> &imports = user->elf.symbols.imports();
        std::vector<const StoredBinary *> &definers = m_definers[user];
        definers.resize(imports.size());
        for (size_t index = 0; index < imports.size(); ++index) {
            if (isLoaded.contains(definers[index]))
                continue;
            const auto definer = std::ranges::find_if(loaded, [&](const StoredBinary *binary) {
                return binary != user && binary->elf.symbols.defines(imports[index]);
            });
            if (definer == loaded.end())
                result.append({&imports[index], user});
            else
                definers[index] = *definer;
        }
    }
    addSimilarSymbols(result, set);
    return result;
}

std::string_view functionPartOf(std::string_view symbol)
{
    if (!symbol.starts_with("_Z"))
        return {};
    const bool isNested = symbol.starts_with("_ZN");
    size_t at = symbol.starts_with("_ZNK") ? 4 : isNested ? 3 : 2;
    if (!skipIdentifier(symbol, at))
        return {};
    while (isNested && skipIdentifier(symbol, at)) { }
    if (isNested && symbol[at] == 'C') // A constructor.
        return symbol.substr(0, at + 1);
    const bool isWhole = isNested ? symbol[at] == 'E' || symbol[at] == 'B' : symbol[at] != 'I';
    return isWhole ? symbol.substr(0, at) : std::string_view();
}

} // namespace buildscope
