#include "core/assemble/Toolchain.h"

#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/CompilerFiles.h"
#include "core/model/Wording.h"

#include <array>

namespace buildscope {
namespace {

using namespace toolchain;

struct CardRow {
    QStringView id;
    const char *title;
    void (*describe)(Tool &, const Clues &);
    bool isAlwaysListed = true; ///< Otherwise only when it was found or looked for.
};

/// A card can consult those above it.
constexpr std::array cardRows{
    CardRow{u"c", "C compiler", describeCompiler},
    CardRow{u"cxx", "C++ compiler", describeCompiler},
    CardRow{u"fortran", "Fortran compiler", describeCompiler},
    CardRow{u"cuda", "CUDA", describeCuda},
    CardRow{u"cudnn", "cuDNN", describeCudaLibrary},
    CardRow{u"nccl", "NCCL", describeCudaLibrary},
    CardRow{u"tensorrt", "TensorRT", describeCudaLibrary},
    CardRow{u"rocm", "ROCm / HIP", describeRocm},
    CardRow{u"sycl", "SYCL", describeSycl, false},
    CardRow{u"mpi", "MPI", describeMpi},
    CardRow{u"blas", "BLAS / LAPACK", describeBlas},
    CardRow{u"openmp", "OpenMP", describeOpenMp},
    CardRow{u"python", "Python", describePython},
    CardRow{u"system", "System", describeSystem},
};

} // namespace

void addToolchain(Build &build, Sources &sources)
{
    const Clues clues(build, readRecords(build, sources));
    for (const CardRow &row : cardRows) {
        Tool tool{row.id.toString(), tr(row.title)};
        row.describe(tool, clues);
        if (row.isAlwaysListed || tool.state == Presence::Found || tool.state == Presence::Missing)
            build.toolchain.append(tool);
    }
    // CMake tries one set of flags after another until a compiler identifies itself.
    build.probes.removeIf([&clues](const Probe &probe) {
        return !probe.passed && probe.variable.endsWith(u"_COMPILER_ID") && clues.described(probe.variable);
    });
}

} // namespace buildscope
