#pragma once

#include "core/input/Progress.h"
#include "core/model/Build.h"

#include <optional>

namespace buildscope {

struct BinariesRequest {
    QString path; ///< On this machine: a build folder, a binary, a folder of binaries or a wheel.
    std::optional<QString> libraryPath; ///< Replaces this process's LD_LIBRARY_PATH.
};

/// The name of the source that holds what inspectBinaries() wrote.
constexpr QLatin1StringView binariesSourceName("buildscope-binaries.txt");

/// Whether a file is a binary, a static archive or a wheel, or whether a folder has a binary somewhere beneath it.
/// Tells by content, and reads little.
bool holdsBinaries(const QString &path);

/// Works out what each binary would load, and writes that down as text. Runs nothing. If the build knows its targets'
/// files, those are the binaries. Throws InputError if the path is one file, and of a format that is not read.
QByteArray inspectBinaries(const Build &build, const BinariesRequest &request, const Progress &progress);

} // namespace buildscope
