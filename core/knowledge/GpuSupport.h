#pragma once

#include <QStringList>

#include <cstdint>

namespace buildscope {

// What NVIDIA's and AMD's releases work with, from the tables in resources/knowledge/.

/// A release or a pair that the tables do not list is unknown, never wrong.
enum class Support : std::uint8_t { Unknown, Yes, TooOld, TooNew };

inline bool isUnsupported(Support support)
{
    return support > Support::Yes;
}

/// The newest host compiler with this CMake id that a CUDA release accepts: "13", "19.39". Empty when unknown.
QString newestHostCompiler(const QString &cuda, const QString &compilerId);
Support hostCompilerSupport(const QString &cuda, const QString &compilerId, const QString &compilerVersion);
/// The first CUDA release that accepts a host compiler. Empty when unknown.
QString firstCudaForHost(const QString &compilerId, const QString &compilerVersion);

/// Whether an architecture such as "61" or "90a" is too old or too new for a CUDA release.
Support architectureSupport(const QString &cuda, const QString &architecture);
/// The first CUDA release that has the architecture, and the first that no longer has it. Empty when unknown.
QString firstCudaFor(const QString &architecture);
QString firstCudaWithout(const QString &architecture);
/// The architectures of common GPUs that a release compiles for.
QStringList commonArchitectures(const QString &cuda);

/// The CUDA releases for which a cuDNN release is known to be built: "11", "12". Empty when unknown.
QStringList cudaLinesOfCudnn(const QString &cudnn);

/// Whether AMD's list for a ROCm release is known and lacks a target such as "gfx906".
bool isUnlistedAmdTarget(const QString &rocm, const QString &target);

} // namespace buildscope
