#pragma once

#include "core/input/SourceText.h"
#include "core/model/time/Profiles.h"
#include "core/readers/Parsed.h"

namespace buildscope {

/// Reads what writeTraceTotals() wrote.
Parsed<CompilerProfile> readTraceTotals(const SourceText &text);

} // namespace buildscope
