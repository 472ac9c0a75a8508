#pragma once

#include "core/input/SourceKind.h"

namespace buildscope {

struct DetectedKind {
    SourceKind kind = SourceKind::Unknown;
    QString margin; ///< The indent or quotation marks that pasting put before each line.
    bool quotesCache = false; ///< It is a log, and a whole cache was pasted with it.
};

/// Tells by the content alone. The text must be unwrapped. A file of any kind that also holds a console's errors is a
/// log, so that nothing above a failed build can hide it.
DetectedKind detect(const SourceText &text);

/// Whether a line, without its margin, is an entry or a comment of a cache.
bool isCacheLine(QStringView line);

} // namespace buildscope
