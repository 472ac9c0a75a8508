#pragma once

#include "core/inspect/binaries/BinaryList.h"
#include "core/inspect/binaries/Loader.h"

namespace buildscope {

/// Looks for a missing library where the loader does not: among the binaries that were opened and near them, in the
/// neighbouring Python packages, in the active conda environment and in the usual prefixes.
class OtherCopies
{
public:
    OtherCopies(const Build &build, const BinaryList &list, BinaryStore &store, const LoaderCache &cache);

    /// Fills in the search's other copies and other versions. The folders are looked in first.
    void find(LibrarySearch &search, const ElfMachine &machine, QStringList folders);

private:
    const QStringList &likelyFolders();
    QStringList namesLike(const QString &folder, const QString &start);

    const Build &m_build;
    const BinaryList &m_list;
    BinaryStore &m_store;
    const LoaderCache &m_cache;
    std::optional<QStringList> m_likelyFolders;
    QHash<QString, QStringList> m_librariesByFolder;
};

} // namespace buildscope
