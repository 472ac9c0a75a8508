#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"

namespace buildscope::toolchain {

/// Sets the state, vendor, version, path, pointer size, test result and host compiler for one of CMake's languages,
/// from what is stated: compiler files first, then the cache, logs and a manifest. A lesser source only fills gaps,
/// and only if it speaks of the same compiler.
void identifyCompiler(Tool &tool, const ToolchainIndex &index, const QString &language);

/// Its value in the cache or on the command line.
Clue languageSetting(const ToolchainIndex &index, const QString &language, QStringView suffix);

/// Adds the flags of the language and the build type, the launcher, and a failed test.
void addLanguageDetails(Tool &tool, const ToolchainIndex &index, const QString &language);

} // namespace buildscope::toolchain
