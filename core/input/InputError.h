#pragma once

#include <QString>

namespace buildscope {

/// Thrown inside a load when an input cannot be used at all. loadSnapshot() turns it into a result.
struct InputError {
    QString message; ///< Names the file and the cause.
    bool isWrongKind = false; ///< The file could be read, but is nothing that Buildscope knows.
};

} // namespace buildscope
