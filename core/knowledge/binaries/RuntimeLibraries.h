#pragma once

#include <QString>

namespace buildscope {

/// "cuda", "mpi" or "openmp" for a library of which a process must hold only one, and "driver" for a part of the GPU
/// driver. Empty for any other.
QString runtimeFamilyOf(const QString &libraryName);

/// What has a symbol version: "glibc 2.34", "libstdc++ from GCC 11 (GLIBCXX_3.4.29)". Others stay as they are.
QString runtimeRelease(const QString &symbolVersion);

} // namespace buildscope
