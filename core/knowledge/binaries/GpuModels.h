#pragma once

#include "core/model/binaries/BuildBinaries.h"

namespace buildscope {

struct GpuModel {
    QString architecture; ///< "80", "gfx90a".
    QString name; ///< "A100". Empty if the table has none.

    /// "A100 (80)".
    QString title() const;
};

/// The common GPUs of the makers for which there is code, and any other GPU that the code names.
QList<GpuModel> gpuModelsFor(const QList<GpuCode> &code);
GpuModel gpuModel(const QString &architecture);

/// The GPU that code is for: "90" for "90a", and "gfx90a" for "gfx90a:xnack+".
QString plainArchitecture(const QString &architecture);

/// From best to worst.
enum class GpuFit : std::uint8_t { Native, ThroughPtx, Partly, No };

struct GpuCoverage {
    GpuFit fit = GpuFit::No;
    qint64 fitting = 0; ///< The source files whose code runs there.
    qint64 total = 0; ///< Zero if there is no code for that maker's GPUs.
};

GpuCoverage gpuCoverage(const BinaryFile &file, const QString &architecture);

} // namespace buildscope
