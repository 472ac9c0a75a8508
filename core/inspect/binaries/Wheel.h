#pragma once

#include "core/input/Progress.h"
#include "core/inspect/binaries/BinaryStore.h"

namespace buildscope {

struct Wheel {
    QList<const StoredBinary *> binaries;
    QStringList requirements; ///< The packages that are always installed with it.
    QString damage;
};

/// Whether the file is a zip archive with a ".dist-info/WHEEL".
bool isWheel(const QString &path);

/// Adds a wheel's binaries to the store, as if its path were the folder that it is installed into. Each passes through
/// a temporary file. Throws InputError past a limit.
Wheel readWheel(const QString &path, BinaryStore &store, const Progress &progress);

} // namespace buildscope
