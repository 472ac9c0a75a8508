#pragma once

#include <QString>

namespace buildscope {

// A language is spelt as CMake does: C, CXX, CUDA, HIP, Fortran.

/// "C++" for CXX.
QString languageName(const QString &language);
/// The name of CMAKE_<LANG>_<suffix>.
QString languageVariable(const QString &language, QStringView suffix);
QString compilerVariable(const QString &language);
/// CC, CXX, CUDACXX, FC…
QString compilerEnvironmentVariable(const QString &language);

} // namespace buildscope
