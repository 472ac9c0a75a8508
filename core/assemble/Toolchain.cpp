#include "core/assemble/Toolchain.h"

#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/CompilerFiles.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace toolchain {
namespace {

struct CardRow {
    QStringView id;
    const char *title;
    void (*describe)(Tool &, const ToolchainIndex &);
    QStringView probeWord = {}; ///< What the probes that concern it have in their variable or description.
    bool isAlwaysListed = true; ///< Otherwise only when it was found or looked for.
};

/// A card can consult those above it.
constexpr std::array cardRows{
    CardRow{u"c", QT_TRANSLATE_NOOP("", "C compiler"), describeCompiler, u"CMAKE_C_COMPILER"},
    CardRow{u"cxx", QT_TRANSLATE_NOOP("", "C++ compiler"), describeCompiler, u"CMAKE_CXX_COMPILER"},
    CardRow{u"fortran", QT_TRANSLATE_NOOP("", "Fortran compiler"), describeCompiler, u"CMAKE_Fortran_COMPILER"},
    CardRow{u"cuda", "CUDA", describeCuda, u"CMAKE_CUDA_COMPILER"},
    CardRow{u"cudnn", "cuDNN", describeCudaLibrary},
    CardRow{u"nccl", "NCCL", describeCudaLibrary},
    CardRow{u"tensorrt", "TensorRT", describeCudaLibrary},
    CardRow{u"rocm", "ROCm / HIP", describeRocm, u"CMAKE_HIP_COMPILER"},
    CardRow{u"sycl", "SYCL", describeSycl, u"SYCL", false},
    CardRow{u"offload", QT_TRANSLATE_NOOP("", "GPU offloading"), describeOffloading, {}, false},
    CardRow{u"mpi", "MPI", describeMpi, u"test_mpi"},
    CardRow{u"blas", "BLAS / LAPACK", describeBlas, u"sgemm"},
    CardRow{u"openmp", "OpenMP", describeOpenMp, u"OpenMP"},
    CardRow{u"tbb", "TBB", describeTbb, {}, false},
    CardRow{u"python", "Python", describePython},
    CardRow{u"system", QT_TRANSLATE_NOOP("", "System"), describeSystem},
};

void addExplainingProbe(Tool &tool, const QList<Probe> &probes, QStringView word)
{
    if (word.isEmpty() || (tool.state != Presence::Missing && tool.works != false))
        return;
    const auto probe = std::find_if(probes.crbegin(), probes.crend(), [word](const Probe &candidate) {
        return !candidate.cause.isEmpty()
               && (candidate.variable.contains(word) || candidate.description.contains(word));
    });
    if (probe != probes.crend())
        addWords(tool, tr("Failed probe"), {{}, probe->cause, probe->origin}, Presence::Missing);
}

/// A search that turns an installation down for its version fails just as one that finds nothing.
void addRejectedVersion(Tool &tool, const Run *run)
{
    if (!run || tool.state != Presence::Missing)
        return;
    for (const LoggedPackage &package : run->packages) {
        const KnownPackage *known = knownPackage(withoutLanguage(package.name));
        const QVersionNumber version = versionOf(package.version);
        if (package.found || !known || known->tool != tool.id || version.isNull()
            || version.normalized() >= versionOf(package.requestedVersion).normalized())
            continue;
        tool.tooOldVersion = package.version;
        tool.details.removeIf([&](const ToolDetail &detail) { return detail.evidence.contains(package.origin); });
        addWords(tool, tr("Needed"), {{}, tr("%1 or later").arg(package.requestedVersion), package.origin},
                 Presence::Missing);
    }
}

} // namespace
} // namespace toolchain

void addToolchain(Build &build, Sources &sources)
{
    using namespace toolchain;
    const ToolchainIndex index(build, readRecords(build, sources));
    // CMake tries one set of flags after another until a compiler identifies itself.
    build.probes.removeIf([&index](const Probe &probe) {
        return !probe.passed && probe.variable.endsWith(u"_COMPILER_ID") && index.described(probe.variable);
    });
    for (const CardRow &row : cardRows) {
        Tool tool{row.id.toString(), tr(row.title)};
        row.describe(tool, index);
        addRejectedVersion(tool, build.lastRun());
        addExplainingProbe(tool, build.probes, row.probeWord);
        if (row.isAlwaysListed || tool.state == Presence::Found || tool.state == Presence::Missing)
            build.toolchain.append(tool);
    }
}

} // namespace buildscope
