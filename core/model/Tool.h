#pragma once

#include "core/model/Origin.h"

#include <QStringList>

#include <optional>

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
    bool isCode = false; ///< A path, a flag or a setting, as opposed to words.
};

/// The compiler that nvcc hands host code to.
struct HostCompiler {
    QString vendor;
    QString version;
    QString path;
    Evidence evidence;
    Certainty certainty = Certainty::Stated; ///< Of vendor and version.
};

/// A piece of a tool that CMake searches for by itself, and so may take from another installation than the rest.
struct ToolPart {
    enum class Role : std::uint8_t {
        CudaLanguage, ///< enable_language(CUDA). The path is nvcc's.
        CudaToolkit, ///< FindCUDAToolkit. The path is the toolkit's root.
        CudaLegacy, ///< FindCUDA. The path is the toolkit's root.
        Wrapper, ///< mpicc, mpicxx, mpifort.
        Launcher, ///< mpiexec.
        Interpreter,
        Headers,
        Library,
    };

    Role role = Role::Library;
    QString name; ///< The variable that holds it or, in a log, the package: "MPI_C_COMPILER", "PythonLibs".
    QString path;
    QString version;
    QString vendor; ///< MPI's implementation, where the path shows it.
    Origin origin;
};

/// A part of the toolchain. An empty string is an unknown value.
struct Tool {
    /// That of its card in Toolchain.cpp: "cxx", "cuda", "mpi"… A build has every card but "sycl", "offload"
    /// and "tbb", even if in an unknown state.
    QString id;
    QString title;
    Presence state = Presence::Unknown;
    QString vendor; ///< For compilers, CMake's compiler id.
    QString version; ///< For CUDA the toolkit's; for MPI the implementation's, never the standard's.
    QString path;
    QStringList architectures; ///< "61", "90a", "gfx90a"; or a word such as "native".
    Certainty certainty = Certainty::Stated;
    HostCompiler host;
    int pointerSize = 0; ///< In bytes, for compilers and Python; 0 when unknown.
    std::optional<bool> works; ///< Whether CMake's test of the compiler passed; for CUDA, with this host compiler.
    QList<ToolPart> parts; ///< Those that were found.
    QList<ToolDetail> details;
    QStringList linkedBy; ///< Targets that link one of its libraries.
    Evidence evidence;
    QString tooOldVersion; ///< Of an installation that the project turned down, so that the build goes without it.

    bool isCompiler() const;
    /// What a person would call it under its title: "GCC 12.2.0", "Open MPI", "12.4", "Off", "Not found", "Unknown".
    QString headline() const;
    const ToolPart *part(ToolPart::Role role) const;
};

/// "GCC 12.2.0" for CMake's id "GNU" and that version. Either may be empty.
QString compilerName(const QString &id, const QString &version);

} // namespace buildscope
