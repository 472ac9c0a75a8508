#pragma once

#include "core/input/SourceKind.h"

#include <optional>

namespace buildscope {

/// A file that was read, as the user has it.
struct Source {
    SourceKind kind = SourceKind::Unknown;
    SourceText text;
    std::optional<qint64> modified; ///< Milliseconds since 1970.
};

} // namespace buildscope
