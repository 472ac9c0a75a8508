#pragma once

#include "core/input/FileSet.h"
#include "core/input/Progress.h"

namespace buildscope {

/// Adds up the traces that Clang's -ftime-trace wrote. Each is megabytes, so packs carry this text in their place.
/// Files that are missing or are no traces are passed over; the text is empty if all are. A line gives a kind, the
/// microseconds, the number of occurrences, and a name:
///
///     frontend 5200000 12                 It occurs once in each trace.
///     backend 900000 12
///     header 2100000 11 /src/tensor.h
///     template 640000 310 std::vector
///     issue a.cpp.json is damaged…
QString writeTraceTotals(const FileSet &files, const QStringList &traces, const Progress &progress);

} // namespace buildscope
