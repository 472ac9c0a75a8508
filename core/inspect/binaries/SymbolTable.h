#pragma once

#include <QByteArray>
#include <QList>

#include <string_view>
#include <vector>

namespace buildscope {

/// The hash function of DT_GNU_HASH.
quint32 gnuHash(std::string_view name);

/// A symbol that an object needs from another. The texts belong to that object's SymbolTable.
struct ImportedSymbol {
    std::string_view name;
    std::string_view version;
    quint32 hash = 0;
};

/// The dynamic symbols of one object.
class SymbolTable
{
public:
    struct Export {
        quint32 name = 0; ///< An offset into the strings.
        quint32 hash = 0; ///< Its lowest bit does not count.
        quint16 version = 1; ///< As in DT_VERSYM.
    };

    SymbolTable() = default;
    explicit SymbolTable(QByteArray strings);

    /// Empty if the offset is out of range.
    std::string_view text(quint64 offset) const;

    void nameVersion(quint16 version, quint64 offset);
    void addImport(quint32 name, quint16 version);
    void setExports(std::vector<Export> exports);

    const std::vector<ImportedSymbol> &imports() const { return m_imports; }
    const std::vector<Export> &exports() const { return m_exports; }
    /// Whether the loader would bind the symbol to a definition of this object.
    bool defines(const ImportedSymbol &symbol) const;

private:
    std::string_view versionName(quint16 version) const;
    size_t bucketOf(quint32 hash) const { return (hash >> 1) & (m_firstInBucket.size() - 1); }

    QByteArray m_strings;
    std::vector<std::string_view> m_versionNames;
    std::vector<ImportedSymbol> m_imports;
    std::vector<Export> m_exports;
    // A chained hash table of 1-based positions in m_exports. The file's own table is not walked, as it may loop.
    std::vector<quint32> m_firstInBucket{0};
    std::vector<quint32> m_nextInBucket;
};

} // namespace buildscope
