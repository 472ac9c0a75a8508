#pragma once

#include "core/readers/Parsed.h"
#include "core/readers/time/PathTable.h"

namespace buildscope {

struct HeadersOfOutput {
    PathId output = -1;
    QList<PathId> headers;
};

/// Reads what writeHeaderList() wrote.
Parsed<QList<HeadersOfOutput>> readHeaderList(const SourceText &text, PathTable &paths);

} // namespace buildscope
