#pragma once

#include <QStringList>

namespace buildscope {

/// The parts of a name between punctuation, in capitals and without "lib" or a plural: "libcuda_tests.so" gives CUDA,
/// TEST and SO.
QStringList nameStems(const QString &name);

/// The words that say what a switch is about: ZLIB for FOO_USE_ZLIB, and MPI for GMX_MPI.
QStringList switchTopic(const QString &name);

/// The ids of the parts of the toolchain that a name belongs to, by resources/knowledge/consequences.tsv.
QStringList toolsNamedIn(const QString &name, const QStringList &words);

} // namespace buildscope
