#pragma once

#include "core/model/Variable.h"

namespace buildscope {

/// What a variable is to someone who compares builds, most telling first.
enum class VariableRole : std::uint8_t {
    Foundation, ///< The build type, the toolchain file: what all else rests on.
    Switch,
    Flags,
    Choice, ///< Any other value that a person picks.
    Result, ///< What a search found, and the flags of configurations that are not built.
    Internal, ///< What a project or a module remembers for itself.
    Bookkeeping, ///< CMake's notes on the cache and its folders, and what other sections show better.
};

/// `buildTypes` are those of the builds compared, in capitals; none if any is multi-config or has no type.
VariableRole roleOf(const Variable &variable, const QStringList &buildTypes);

} // namespace buildscope
