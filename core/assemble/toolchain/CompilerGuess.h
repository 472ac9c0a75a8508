#pragma once

#include <QString>

namespace buildscope::toolchain {

/// What a path gives away of a compiler. Either may be empty.
struct CompilerGuess {
    QString id;
    QString version;
};

/// From the path of a compiler or of a file that comes with one: g++-12, gcc-ar-11, gcc48/bin/gcc, link.exe.
/// Names such as cc and mpicc tell nothing.
CompilerGuess guessCompiler(const QString &path);

} // namespace buildscope::toolchain
