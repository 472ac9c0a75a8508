#pragma once

#include "core/analysis/LogOutline.h"
#include "core/analysis/Snapshot.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

struct OutlineRow {
    OutlineEntry entry;
    const Run *run = nullptr; ///< Only in a run's own row.
};

/// The runs of a build's logs, with their sections and entries beneath.
class OutlineModel : public TreeModel<OutlineRow>
{
    Q_OBJECT

public:
    enum Column { TitleColumn, NoteColumn, ColumnCount };

    explicit OutlineModel(QObject *parent = nullptr);

    void setSnapshot(const SnapshotPtr &snapshot);
    const OutlineEntry &entry(const QModelIndex &index) const { return itemAt(index)->entry; }
    /// The entry that starts at a line or spans it. Invalid if there is none.
    QModelIndex indexAt(Origin origin) const;

    bool hasChildren(const QModelIndex &parent = {}) const override;

private:
    QList<OutlineRow> childrenOf(const OutlineRow &row) const override;
    QVariant cellData(const OutlineRow &row, int column, int role) const override;

    SnapshotPtr m_snapshot;
};

} // namespace buildscope
