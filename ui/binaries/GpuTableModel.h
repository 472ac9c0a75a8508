#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/binaries/GpuTable.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

/// One row for each file with GPU code, and after its name one column for each GPU.
class GpuTableModel : public TreeModel<BinaryId>
{
    Q_OBJECT

public:
    explicit GpuTableModel(QObject *parent = nullptr);

    void setSnapshot(const SnapshotPtr &snapshot);

private:
    QList<BinaryId> childrenOf(const BinaryId & /*file*/) const override { return {}; }
    QVariant cellData(const BinaryId &id, int column, int role) const override;

    SnapshotPtr m_snapshot;
    GpuTable m_table;
};

} // namespace buildscope
