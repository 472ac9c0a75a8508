#pragma once

#include "core/knowledge/binaries/GpuModels.h"

namespace buildscope {

/// Which GPUs can run which file. A cell is gpuCoverage() of its row and its column.
struct GpuTable {
    QList<BinaryId> files; ///< Those with GPU code: first those that were asked for, then those that they load.
    QList<GpuModel> gpus;
};

GpuTable gpuTable(const BuildBinaries &binaries);

/// The GPUs that fit alike, the best first: "Natively", and "A100 (80), RTX 3090 (86)".
QList<std::pair<QString, QString>> gpuSupportLines(const BinaryFile &file);

} // namespace buildscope
