#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Sets the name, versions, generator and folders from the cache or else the logs. Later steps fill what stays empty.
void addIdentity(Build &build);

/// How a lesser source of such a fact gives way to a better one.
template <class T>
void fillIfEmpty(T &field, const T &value)
{
    if (field.isEmpty())
        field = value;
}

} // namespace buildscope
