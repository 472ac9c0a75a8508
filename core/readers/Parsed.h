#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// What a reader understood, and where it could not.
template <class T>
struct Parsed {
    T value;
    QList<ReadIssue> issues;
};

} // namespace buildscope
