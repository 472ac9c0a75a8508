#pragma once

#include "core/input/Source.h"

namespace buildscope {

/// A file of this machine, to be shown; or else why it cannot be.
struct LocalSource {
    Source source;
    QString error;
};

/// Blocks, and only reads.
LocalSource readLocalSource(const QString &path);

} // namespace buildscope
