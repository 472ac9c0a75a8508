#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// What a configure has to be given in order to come out the same with a new cache.
struct ChosenOptions {
    QString generator;
    QString platform; ///< -A
    QString toolset; ///< -T
    QString preset;
    QStringList initialCaches; ///< -C
    /// The logged command's or else the cache's, which cannot tell a choice from the project's default. Untyped unless
    /// the type has to be given.
    Variables options;
    QList<Variable> pins; ///< Results of searches that say which installation was taken.
    bool isFromCache = false;
};

/// Leaves out CMake's own defaults, the other results of searches and probes, and paths into the build folder.
ChosenOptions chosenOptions(const Build &build, const Run *run);

/// Compilers and the toolchain file, which can also come from the environment.
bool isToolChoice(const Variable &variable);
/// The -D argument that gives a variable exactly its value.
QString definitionOf(const Variable &variable);

} // namespace buildscope
