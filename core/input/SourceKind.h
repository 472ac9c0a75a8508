#pragma once

#include "core/input/SourceText.h"

namespace buildscope {

enum class SourceKind : std::uint8_t {
    Unknown,
    Cache,
    Log, ///< Console output of a configure or a build.
    CompilerFile, ///< CMake<LANG>Compiler.cmake or CMakeSystem.cmake.
    ConfigureYaml,
    ProbeLog, ///< CMakeError.log or CMakeOutput.log.
    MakefileManifest, ///< Makefile.cmake.
    TargetDirectories,
    Makefile2,
    Ninja,
    Graphviz,
    FileApi,
    Vcpkg,
    Conanfile,
    // Packs of format 1 hold none of the following, but for Other.
    Solution, ///< Visual Studio's .sln or .slnx.
    VcxProject,
    XcodeProject,
    CompileCommands,
    NinjaLog,
    ConfigureProfile, ///< What cmake --profiling-output writes.
    TimeRecord, ///< CMake's instrumentation, or what was read from Ninja's binary files.
    Binaries, ///< What inspectBinaries() wrote.
    Other, ///< Read because another file led to it: link.txt, flags.make, a header.
};

bool isBinary(const SourceText &text);

/// Tells by the content alone. The text must be unwrapped.
SourceKind detectKind(const SourceText &text);

bool isJson(SourceKind kind);

/// "Cache", "Configure log"…
QString describe(SourceKind kind);

} // namespace buildscope
