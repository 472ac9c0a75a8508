#pragma once

#include "core/input/SourceText.h"
#include "core/model/binaries/BuildBinaries.h"
#include "core/readers/Parsed.h"

namespace buildscope {

/// Reads what binariesText() wrote. Every index in the result is valid, whatever the text holds.
Parsed<BuildBinaries> readBinariesText(const SourceText &text);

} // namespace buildscope
