#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/binaries/LoadTree.h"
#include "core/model/Subject.h"
#include "ui/common/TreeModel.h"

#include <map>

namespace buildscope {

/// A binary, one of its libraries, or the heading of those from the system.
struct LoadItem {
    static constexpr int systemHeading = -2;

    const Artifact *artifact = nullptr;
    int row = LoadTree::root; ///< In the binary's LoadTree.
};

/// The binaries, and beneath each the libraries that it loads.
class LoadModel : public TreeModel<LoadItem>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, FolderColumn, RouteColumn };

    explicit LoadModel(QObject *parent = nullptr);

    void setSnapshot(const SnapshotPtr &snapshot);
    /// Keeps the binaries with this text in their path or target. Of the others it keeps the libraries that have it.
    void setFilter(const QString &text);

    /// Null unless the item is a library.
    const LoadTree::Row *libraryOf(const LoadItem &item) const;
    Subject subjectOf(const LoadItem &item) const;
    /// A binary's own row, or else a library's row beneath the preferred binary or the first that loads it.
    QModelIndex indexOf(const Subject &subject, const Artifact *preferred) const;
    /// The row of the worst trouble beneath a binary, or else the binary's own.
    QModelIndex worstBeneath(const QModelIndex &binary) const;

    bool hasChildren(const QModelIndex &parent = {}) const override;

private:
    QList<LoadItem> childrenOf(const LoadItem &item) const override;
    QVariant cellData(const LoadItem &item, int column, int role) const override;
    QVariant binaryData(const Artifact &artifact, int column, int role) const;
    QVariant libraryData(const LoadTree::Row &row, int column, int role) const;

    const BuildBinaries &binaries() const { return *m_snapshot->build.binaries; }
    const LoadTree &treeOf(const Artifact *artifact) const;
    QList<LoadItem> topItems() const;
    bool matches(const Artifact &artifact) const;
    bool matches(const LibrarySearch &search) const;

    SnapshotPtr m_snapshot;
    QString m_filter;
    mutable std::map<const Artifact *, LoadTree> m_trees;
};

} // namespace buildscope
