#pragma once

#include "core/input/SourceText.h"

namespace buildscope {

/// Windows PowerShell breaks redirected standard error at the console's width, and puts an error record after its first
/// line. This joins the lines again and drops the records. Line numbers stay, and any other text is returned as it is.
SourceText withoutPowerShellWrapping(const SourceText &text);

} // namespace buildscope
