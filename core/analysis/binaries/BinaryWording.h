#pragma once

#include "core/knowledge/binaries/GpuModels.h"

namespace buildscope {

// The words that the view, the command line and the report share.

/// "program", "static library".
QString describe(BinaryKind kind);
/// "RUNPATH", "ld.so.cache".
QString describe(SearchRoute route);
/// "not there", "taken", "for another processor".
QString describe(SearchStep::Result result);
/// "yes", "via PTX", "partly", "no".
QString describe(GpuFit fit);
/// "CMakeLists.txt:5". Empty if the place is unknown.
QString describePlace(const StackFrame &place);

/// "sm_80, sm_90, compute_90".
QString gpuCodeText(const BinaryFile &file);

/// Why a binary lists no libraries. Empty if it lists some.
QString whyNoLibraries(const BuildBinaries &binaries, const Artifact &artifact);

/// The newest version of a runtime that is needed, and by which file.
struct RuntimeNeed {
    QString version; ///< "GLIBC_2.34".
    BinaryId neededBy = -1;
};

/// The oldest glibc and libstdc++ with which a binary loads. The libraries that it brings along count. Those of the
/// system do not, since another system has its own.
QList<RuntimeNeed> runtimeNeeds(const BuildBinaries &binaries, const Artifact &artifact);
/// "glibc 2.34 and libstdc++ from GCC 11 (GLIBCXX_3.4.29)". Empty if it needs neither.
QString runtimeNeedsText(const QList<RuntimeNeed> &needs);

} // namespace buildscope
