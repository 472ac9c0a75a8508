#pragma once

#include "core/inspect/binaries/LinkedLibraries.h"
#include "core/inspect/binaries/OtherCopies.h"
#include "core/inspect/binaries/SymbolCheck.h"

namespace buildscope {

/// Loads each binary of a list in turn, on paper, and records the results.
class Inspection
{
public:
    Inspection(const Build &build, const BinaryList &list, BinaryStore &store, const LoaderSettings &settings);

    BuildBinaries run(const Progress &progress);

private:
    Artifact inspect(const StoredBinary &root);
    BinaryId idOf(const StoredBinary *binary);
    int recordSearch(const LoadSet &set, const LoadedObject &object, const QList<LinkedLibrary> &linked);
    QList<MissingVersion> missingVersions(const LoadSet &set, const QList<LinkedLibrary> &linked);
    QString copyWithVersion(const LoadedObject &library, const QString &version, const QList<LinkedLibrary> &linked);
    void addUndefinedSymbols(Artifact &artifact, const LoadSet &set, const QList<LinkedLibrary> &linked);
    /// The files of the same name that the loader does not take: those that it passes, and those that were linked.
    QList<LinkedLibrary> rivalsOf(const LoadedObject &object, const QList<LinkedLibrary> &linked);

    const Build &m_build;
    const BinaryList &m_list;
    BinaryStore &m_store;
    const LoaderSettings &m_settings;
    Loader m_loader;
    SymbolCheck m_symbols;
    LinkedLibraries m_linked;
    OtherCopies m_copies;

    BuildBinaries m_result;
    QHash<const StoredBinary *, BinaryId> m_ids;
    QMultiHash<std::pair<BinaryId, QString>, int> m_searchesByNeed;
};

} // namespace buildscope
