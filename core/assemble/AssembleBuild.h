#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

/// Which part of the inputs is wanted.
struct BuildChoice {
    int run = 0; ///< The 1-based run of a log; 0 for all.
    QString configuration; ///< Of a multi-config build; empty for its default.
    std::shared_ptr<const Signatures> signatures; ///< With the user's files. Null for the built-in ones alone.
};

/// The first step: the variables, the runs, and which build this is. That may lead the caller to further sources.
Build identifyBuild(Sources &sources, const BuildChoice &choice);

/// The second: what all the sources mean together. Opens further files of the tree as they are needed.
void assembleBuild(Build &build, Sources &sources, const BuildChoice &choice);

} // namespace buildscope
