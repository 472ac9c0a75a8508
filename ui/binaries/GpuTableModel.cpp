#include "ui/binaries/GpuTableModel.h"

#include "core/analysis/binaries/BinaryWording.h"
#include "core/model/Wording.h"
#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <array>

namespace buildscope {
namespace {

QString coverageMeaning(const GpuCoverage &coverage)
{
    switch (coverage.fit) {
    case GpuFit::Native:
        return tr("It has machine code for this GPU.");
    case GpuFit::ThroughPtx:
        return tr("The driver compiles its PTX at the first start, provided that the driver is new enough.");
    case GpuFit::Partly:
        return tr("%1 of its %2 source files have code for this GPU. That is normal in a vendor's library, which has "
                  "kernels of their own for each GPU.")
            .arg(grouped(coverage.fitting), grouped(coverage.total));
    case GpuFit::No:
        break;
    }
    return tr("It has no code that this GPU can run.");
}

} // namespace

GpuTableModel::GpuTableModel(QObject *parent)
    : TreeModel({tr("GPU code runs on")}, parent)
{
}

void GpuTableModel::setSnapshot(const SnapshotPtr &snapshot)
{
    rebuild([&] {
        m_snapshot = snapshot;
        m_table = snapshot->build.binaries ? gpuTable(*snapshot->build.binaries) : GpuTable();
        QStringList headers{tr("GPU code runs on")};
        for (const GpuModel &gpu : std::as_const(m_table.gpus))
            headers.append(gpu.title());
        setHeaders(headers);
        return m_table.files;
    });
}

QVariant GpuTableModel::cellData(const BinaryId &id, int column, int role) const
{
    const BinaryFile &file = m_snapshot->build.binaries->file(id);
    if (column == 0) {
        if (role == Qt::ToolTipRole)
            return plainToolTip(gpuCodeText(file));
        return role == Qt::DisplayRole ? file.name() : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != ToneRole)
        return {};
    const GpuCoverage coverage = gpuCoverage(file, m_table.gpus.at(column - 1).architecture);
    if (role == ToneRole) {
        constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Muted, Tone::Bad};
        return static_cast<int>(tones.at(static_cast<size_t>(coverage.fit)));
    }
    return role == Qt::DisplayRole ? describe(coverage.fit) : plainToolTip(coverageMeaning(coverage));
}

} // namespace buildscope
