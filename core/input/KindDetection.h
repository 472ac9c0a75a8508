#pragma once

#include "core/input/SourceKind.h"

#include <functional>

namespace buildscope {

/// Whether a text with no other sign of a log holds a line that a signature knows as trouble. May be unset.
using TroubleTest = std::function<bool(const SourceText &)>;

struct DetectedKind {
    SourceKind kind = SourceKind::Unknown;
    QString margin; ///< The indent or quotation marks that pasting put before each line.
    bool quotesCache = false; ///< It is a log, and a whole cache was pasted with it.
};

/// Tells by the content alone. The text must be unwrapped. A file of any kind that also holds a console's errors is a
/// log, so that nothing above a failed build can hide it.
DetectedKind detect(const SourceText &text, const TroubleTest &showsTrouble = {});

/// Whether a line, without its margin, is an entry or a comment of a cache.
bool isCacheLine(QStringView line);

} // namespace buildscope
