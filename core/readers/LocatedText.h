#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// A piece of an input, and where it is written.
struct LocatedText {
    QString text;
    Origin origin;
};

} // namespace buildscope
