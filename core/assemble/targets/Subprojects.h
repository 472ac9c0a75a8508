#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// Lists each project() below the top one, and gives each target whose folder is known the nearest above it.
void addSubprojects(Build &build, bool areFoldersKnown);

} // namespace buildscope
