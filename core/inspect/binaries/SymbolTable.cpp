#include "core/inspect/binaries/SymbolTable.h"

#include <bit>

namespace buildscope {
namespace {

constexpr quint16 hiddenVersionBit = 0x8000;
constexpr quint16 versionIndexBits = 0x7fff;
/// Index 0 is local and 1 is the object itself, so both stand for "no version".
constexpr quint16 firstNamedVersion = 2;
constexpr uint mostTextBytes = 65536;

} // namespace

quint32 gnuHash(std::string_view name)
{
    quint32 hash = 5381;
    for (const char byte : name)
        hash = hash * 33 + static_cast<unsigned char>(byte);
    return hash;
}

SymbolTable::SymbolTable(QByteArray strings)
    : m_strings(std::move(strings))
{
}

std::string_view SymbolTable::text(quint64 offset) const
{
    if (offset >= static_cast<quint64>(m_strings.size()))
        return {};
    const char *start = m_strings.constData() + offset;
    return {start, qstrnlen(start, mostTextBytes)};
}

void SymbolTable::nameVersion(quint16 version, quint64 offset)
{
    const size_t index = version & versionIndexBits;
    if (index >= m_versionNames.size())
        m_versionNames.resize(index + 1);
    m_versionNames[index] = text(offset);
}

void SymbolTable::addImport(quint32 name, quint16 version)
{
    m_imports.push_back({text(name), versionName(version), gnuHash(text(name))});
}

void SymbolTable::setExports(std::vector<Export> exports)
{
    m_exports = std::move(exports);
    m_firstInBucket.assign(std::bit_ceil(2 * m_exports.size() + 1), 0);
    m_nextInBucket.resize(m_exports.size());
    for (size_t index = 0; index < m_exports.size(); ++index) {
        quint32 &first = m_firstInBucket[bucketOf(m_exports[index].hash)];
        m_nextInBucket[index] = first;
        first = static_cast<quint32>(index + 1);
    }
}

bool SymbolTable::defines(const ImportedSymbol &symbol) const
{
    for (quint32 position = m_firstInBucket[bucketOf(symbol.hash)]; position; position = m_nextInBucket[position - 1]) {
        const Export &candidate = m_exports[position - 1];
        if ((candidate.hash ^ symbol.hash) > 1 || text(candidate.name) != symbol.name)
            continue;
        const bool isHidden = candidate.version & hiddenVersionBit;
        const std::string_view version = versionName(candidate.version);
        // A reference without a version takes the default version or the oldest one.
        const bool fits = symbol.version.empty()
                              ? !isHidden || (candidate.version & versionIndexBits) <= firstNamedVersion
                              : version == symbol.version || (version.empty() && !isHidden);
        if (fits)
            return true;
    }
    return false;
}

std::string_view SymbolTable::versionName(quint16 version) const
{
    const size_t index = version & versionIndexBits;
    return index >= firstNamedVersion && index < m_versionNames.size() ? m_versionNames[index] : std::string_view();
}

} // namespace buildscope
