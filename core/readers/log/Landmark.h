#pragma once

#include <QStringView>

#include <cstdint>

namespace buildscope {

/// A text that CMake or a build tool prints at the very start of a line. Whatever stands before one is a prefix.
enum class Landmark : std::uint8_t {
    None,
    Status, ///< "-- ", or one of CMake's own status lines as cmake-gui shows it, without the dashes.
    Heading, ///< "CMake Error", "CMake Warning"…
    CallStack,
    CacheReset,
    GenerateFailed,
    // The rest are a build tool's.
    Progress, ///< "[ 12%] " or "[3/9] "
    NinjaFailed, ///< "FAILED: "
    NinjaNotice, ///< "ninja: "
    MakeFailed, ///< "make[2]: *** "
};

/// The landmark that a trimmed text starts with.
Landmark landmarkAt(QStringView text);

/// Where a landmark starts that is telling enough to be trusted in mid-line, or -1.
qsizetype findLandmark(QStringView line);

} // namespace buildscope
