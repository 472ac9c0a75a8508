#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// Code for one GPU architecture.
struct GpuCode {
    QString architecture; ///< "90", "90a", "gfx90a", "gfx90a:xnack+".
    bool isVirtual = false; ///< PTX, which the driver compiles at load.

    bool isAmd() const { return architecture.startsWith(u"gfx"); }
    /// As the compilers spell it: "sm_90", "compute_90", "gfx90a".
    QString name() const;
    static GpuCode named(const QString &name);

    bool operator==(const GpuCode &) const = default;
    /// By architecture, with real code before virtual code.
    std::strong_ordering operator<=>(const GpuCode &other) const;
};

/// The source files of a binary that were compiled for the same architectures. A kernel runs only if the code of its
/// own source file fits the GPU.
struct GpuUnit {
    QList<GpuCode> code;
    int count = 1;
    bool isRelocatable = false; ///< It still awaits the device link.
    Origin origin;
};

} // namespace buildscope
