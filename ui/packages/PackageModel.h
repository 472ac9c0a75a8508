#pragma once

#include "core/analysis/Snapshot.h"

#include <QAbstractItemModel>

namespace buildscope {

/// A build's packages under one heading row for each impact, worst first, and one for those that were found.
class PackageModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, StateColumn, VersionColumn, RemarkColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setSnapshot(const SnapshotPtr &snapshot);
    /// Keeps the packages with this text in their name, location, reason or variables.
    void setFilter(const QString &text);

    /// Null for a heading row.
    const Package *packageAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Package *package) const;
    bool isHarmlessGroup(int row) const { return m_groups.at(row).first()->impact == Impact::Harmless; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Group = QList<const Package *>;

    void regroup();
    static QVariant headingData(const Group &group, int column, int role);

    SnapshotPtr m_snapshot;
    QString m_filter;
    QList<Group> m_groups; ///< None is empty.
};

} // namespace buildscope
