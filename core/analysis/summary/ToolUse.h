#pragma once

#include "core/model/Build.h"

namespace buildscope {

enum class ToolUse : std::uint8_t {
    Unknown, ///< The build's links or flags are not known, or would not show this tool's use.
    Used,
    Unused, ///< It was found, but no target links it or is compiled with it.
};

ToolUse useOf(const Tool &tool, const Build &build);

} // namespace buildscope
