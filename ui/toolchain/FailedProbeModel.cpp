#include "ui/toolchain/FailedProbeModel.h"

#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {

void FailedProbeModel::setProbes(const SnapshotPtr &snapshot, const QString &filter)
{
    const auto holds = [&filter](const QString &text) { return text.contains(filter, Qt::CaseInsensitive); };
    beginResetModel();
    m_snapshot = snapshot;
    m_rows.clear();
    for (const Probe &probe : snapshot->build.probes) {
        if (!probe.passed && (holds(probe.description) || holds(probe.variable) || holds(probe.output)))
            m_rows.append(&probe);
    }
    endResetModel();
}

QModelIndex FailedProbeModel::indexOf(Origin origin) const
{
    const auto found = std::ranges::find(m_rows, origin, &Probe::origin);
    return index(static_cast<int>(found - m_rows.begin()), ProbeColumn);
}

int FailedProbeModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FailedProbeModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FailedProbeModel::data(const QModelIndex &index, int role) const
{
    const Probe *probe = probeAt(index);
    if (probe && role == Qt::DisplayRole)
        return index.column() == ProbeColumn ? probe->description : probe->cause;
    if (probe && role == MonospaceRole)
        return index.column() == CauseColumn;
    return {};
}

QVariant FailedProbeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == ProbeColumn ? tr("Probe") : tr("Why it failed");
}

} // namespace buildscope
