#pragma once

#include "core/analysis/Snapshot.h"

#include <QAbstractTableModel>

namespace buildscope {

class FailedProbeModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { ProbeColumn, CauseColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the failed probes whose description, variable or output holds the text.
    void setProbes(const SnapshotPtr &snapshot, const QString &filter);
    const Probe *probeAt(const QModelIndex &index) const { return m_rows.value(index.row()); }
    QModelIndex indexOf(Origin origin) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SnapshotPtr m_snapshot;
    QList<const Probe *> m_rows;
};

} // namespace buildscope
