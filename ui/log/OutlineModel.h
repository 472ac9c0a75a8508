#pragma once

#include "core/analysis/LogOutline.h"
#include "core/analysis/Snapshot.h"

#include <QAbstractItemModel>

#include <deque>

namespace buildscope {

/// The runs of a build's logs, with their sections and entries beneath.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { TitleColumn, NoteColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setSnapshot(const SnapshotPtr &snapshot);
    const OutlineEntry &entry(const QModelIndex &index) const;
    /// The entry that starts at a line or spans it. Invalid if there is none.
    QModelIndex indexAt(Origin origin) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool hasChildren(const QModelIndex &parent = {}) const override;

private:
    struct Row {
        OutlineEntry entry;
        Row *parent = nullptr;
        int number = 0;
        std::optional<QList<Row *>> children; ///< Made when they are first asked for.
    };

    const QList<Row *> &childrenOf(const QModelIndex &parent) const;
    QModelIndex find(const QModelIndex &parent, Origin origin) const;

    SnapshotPtr m_snapshot;
    QList<Row *> m_runs;
    mutable std::deque<Row> m_rows;
};

} // namespace buildscope
