#pragma once

#include "core/analysis/Snapshot.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

/// A package, or the heading of a group.
struct PackageRow {
    const Package *package = nullptr;
    QList<const Package *> group;
};

/// A build's packages under one heading row for each impact, worst first, and one for those that were found.
class PackageModel : public TreeModel<PackageRow>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, StateColumn, VersionColumn, RemarkColumn, ColumnCount };

    explicit PackageModel(QObject *parent = nullptr);

    void setSnapshot(const SnapshotPtr &snapshot);
    /// Keeps the packages with this text in their name, location, reason or variables.
    void setFilter(const QString &text);

    /// Null for a heading row.
    const Package *packageAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Package *package) const;

private:
    QList<PackageRow> childrenOf(const PackageRow &row) const override;
    QVariant cellData(const PackageRow &row, int column, int role) const override;
    QList<PackageRow> headings() const;

    SnapshotPtr m_snapshot;
    QString m_filter;
};

} // namespace buildscope
