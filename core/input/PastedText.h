#pragma once

#include "core/input/SourceText.h"

namespace buildscope {

/// Takes off what pasting adds around a file: table rows and a Markdown fence. Line numbers stay as they are.
SourceText unwrapPasted(const SourceText &text);

} // namespace buildscope
