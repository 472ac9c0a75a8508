#pragma once

#include "core/input/Progress.h"
#include "core/input/SourceText.h"
#include "core/readers/Parsed.h"
#include "core/readers/flags/CommandWords.h"
#include "core/readers/flags/RecordedUnits.h"

namespace buildscope {

/// The compile statements of a Ninja file that CMake generated. Without their rules, which may be empty, the compiler
/// and the flags that are written in a rule are unknown.
Parsed<RecordedUnits> readNinjaUnits(const SourceText &statements, const SourceText &rules, Quoting quoting,
                                     const Progress &progress = {});

} // namespace buildscope
