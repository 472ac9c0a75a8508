#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// What a node is there for, as its name and folder tell.
enum class TargetRole : std::uint8_t {
    Product, ///< Any that has none of the other roles.
    Test,
    Example, ///< Also tutorials and demos.
    Benchmark,
    Tool, ///< A program in a folder such as tools/. The libraries there are often a project's real work.
    Custom, ///< Made by add_custom_target().
};

TargetRole roleOf(const Node &node);

} // namespace buildscope
