#pragma once

#include "core/inspect/binaries/ByteRange.h"
#include "core/model/binaries/GpuCode.h"

namespace buildscope {

/// The GPU code in one section, with one unit for each source file.
struct GpuSection {
    QList<GpuUnit> units;
    bool isDamaged = false; ///< The units are those before the damage.
};

/// Reads .nv_fatbin or __nv_relfatbin. Code without any function, such as nvcc's link stub, is left out.
GpuSection readCudaSection(const ByteRange &section);

/// Reads .hip_fatbin.
GpuSection readHipSection(const ByteRange &section);

/// "gfx90a:xnack+" in the id of a bundle's entry, or in the name of a section that -fgpu-rdc wrote. Empty for the host.
QString amdTargetIn(const QByteArray &id);

/// Counts units with the same code as one.
void addGpuUnits(QList<GpuUnit> &units, const QList<GpuUnit> &added);

} // namespace buildscope
