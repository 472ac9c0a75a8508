#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// Writes to standard output, safely, and in colour only on a terminal and without NO_COLOR.
void print(const QString &text);

/// COLUMNS, or the width of the terminal, or 100.
int outputWidth();

/// Writes bytes as they are, and at once. Throws CommandError.
void writeStandardOutput(QByteArrayView bytes);

/// Replaces a file atomically, unless one of the builds was read from it; "-" is standard output. Throws CommandError.
void writeOutput(const QString &path, const QByteArray &bytes, const QList<SnapshotPtr> &builds = {});

} // namespace buildscope
