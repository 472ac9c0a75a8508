#pragma once

#include "core/model/Origin.h"

#include <QStringList>

namespace buildscope {

/// The state of a tool or a package.
enum class Presence : std::uint8_t { Found, Missing, Off, Unknown };

QString toString(Presence presence);

/// One line of a tool's card: "Flags", "Host compiler", "cuBLAS".
struct ToolDetail {
    QString label;
    QString value;
    Presence state = Presence::Found;
    Evidence evidence;
};

/// The compiler that nvcc hands host code to.
struct HostCompiler {
    QString vendor;
    QString version;
    QString path;
    Evidence evidence;
};

/// A part of the toolchain. An empty string is an unknown value.
struct Tool {
    QString id; ///< c, cxx, fortran, cuda, cudnn, nccl, tensorrt, rocm, mpi, blas, openmp, python…
    QString title;
    Presence state = Presence::Unknown;
    QString vendor; ///< For compilers, CMake's compiler id.
    QString version;
    QString path;
    QStringList architectures;
    Certainty certainty = Certainty::Stated;
    HostCompiler host;
    QList<ToolDetail> details;
    Evidence evidence;

    /// What a person would call it: "GCC 12.2.0", "Open MPI", "Off", "Not found", "Unknown".
    QString headline() const;
};

} // namespace buildscope
