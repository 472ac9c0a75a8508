#pragma once

#include <QMap>
#include <QStringList>

namespace buildscope {

/// An architecture that a compiler is asked for.
struct GpuTarget {
    QString architecture; ///< "90", "90a", "gfx90a"; or a word such as "native".
    bool isVirtual = false; ///< PTX, which the driver compiles when the program starts.

    bool operator==(const GpuTarget &) const = default;
};

/// What a set of flags comes to, once the later ones have overridden the earlier. An empty string is an unknown value.
struct FlagEffect {
    QString optimization; ///< "0", "1", "2", "3", "s", "z", "g" or "fast". For nvcc, that of the host code.
    int optimizationFlag = -1; ///< The index of the flag that decides it; -1 where the compiler's default holds.
    bool hasDebugInfo = false;
    QString standard; ///< "17", "11".
    QString processor; ///< The value of -march or -mcpu.
    QString instructionSet; ///< The widest vector instructions that are turned on: "AVX2".
    QStringList extensions; ///< Those that flags of their own turn on: "avx2", "fma".
    QList<GpuTarget> gpuTargets;
    bool isDeviceCodeUnoptimized = false; ///< nvcc's -G without -dopt.
    QStringList sanitizers;

    struct AbiSwitch {
        QString value;
        int flag = -1;
    };
    /// The switches that change the layout of types, by name: "_GLIBCXX_USE_CXX11_ABI", "runtime", "short-enums".
    QMap<QString, AbiSwitch> abi;

    bool isUnoptimized() const { return optimization == u"0"; }
};

} // namespace buildscope
