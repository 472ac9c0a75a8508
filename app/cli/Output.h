#pragma once

#include <QString>

namespace buildscope {

/// Writes to standard output, safely, and in colour only on a terminal and without NO_COLOR.
void print(const QString &text);

/// COLUMNS, or the width of the terminal, or 100.
int outputWidth();

/// Replaces a file atomically; "-" is standard output. Throws CommandError.
void writeOutput(const QString &path, const QByteArray &bytes);

} // namespace buildscope
