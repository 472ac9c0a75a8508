#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Which part of the inputs is wanted.
struct BuildChoice {
    int run = 0; ///< The 1-based run of a log; 0 for all.
    QString configuration; ///< Of a multi-config build; empty for its default.
};

/// Works out what the sources mean together. Opens further files as they are needed.
Build assembleBuild(Sources &sources, const BuildChoice &choice);

} // namespace buildscope
