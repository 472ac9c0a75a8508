#include "core/analysis/binaries/GpuTable.h"

#include "core/model/Wording.h"

#include <QSet>

#include <array>

namespace buildscope {

GpuTable gpuTable(const BuildBinaries &binaries)
{
    QSet<BinaryId> own;
    for (const Artifact &artifact : binaries.artifacts)
        own.insert(artifact.file);
    QList<BinaryId> loaded;
    GpuTable table;
    QList<GpuCode> code;
    for (BinaryId id = 0; id < binaries.files.size(); ++id) {
        if (binaries.file(id).gpuUnits.isEmpty())
            continue;
        (own.contains(id) ? table.files : loaded).append(id);
        code += binaries.file(id).gpuCode();
    }
    table.files += loaded;
    table.gpus = gpuModelsFor(code);
    return table;
}

QList<std::pair<QString, QString>> gpuSupportLines(const BinaryFile &file)
{
    const std::array labels{tr("Runs natively on"), tr("Runs through PTX on"), tr("Some kernels run on"),
                            tr("Does not run on")};
    std::array<QStringList, 4> titles;
    for (const GpuModel &gpu : gpuModelsFor(file.gpuCode()))
        titles.at(static_cast<size_t>(gpuCoverage(file, gpu.architecture).fit)).append(gpu.title());
    QList<std::pair<QString, QString>> lines;
    for (size_t fit = 0; fit < titles.size(); ++fit) {
        if (!titles.at(fit).isEmpty())
            lines.append({labels.at(fit), titles.at(fit).join(u", ")});
    }
    return lines;
}

} // namespace buildscope
