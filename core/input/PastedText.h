#pragma once

#include "core/input/SourceText.h"

namespace buildscope {

/// Takes off what pasting adds around a file: table rows and a Markdown fence. Line numbers stay as they are.
SourceText unwrapPasted(const SourceText &text);

/// Web pages and mail programs keep indentation by turning spaces into no-break spaces. This turns them back.
SourceText withPlainSpaces(const SourceText &text);

} // namespace buildscope
