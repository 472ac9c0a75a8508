#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/GpuSupport.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/readers/GpuArchitectureReader.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

QString cudaVariable()
{
    return u"CMAKE_CUDA_ARCHITECTURES"_s;
}

/// What was asked for, less what this toolkit cannot do; or else the newest common ones that it can.
QStringList usableArchitectures(const RunContext &context, const QStringList &rejected)
{
    const QString cuda = context.cudaVersion();
    QStringList usable = cudaArchitecturesInList(context.value(cudaVariable())) + context.tool(u"cuda").architectures;
    usable.removeDuplicates();
    usable.removeIf([&](const QString &each) {
        return rejected.contains(each) || versionOf(each).isNull() || isUnsupported(architectureSupport(cuda, each));
    });
    if (usable.isEmpty())
        usable = commonArchitectures(cuda);
    if (usable.isEmpty())
        usable = rejected.contains(u"86") ? QStringList{u"75"_s} : QStringList{u"75"_s, u"86"_s};
    return usable.mid(std::max<qsizetype>(usable.size() - 4, 0));
}

Diagnosis &adviseArchitectures(Diagnosis &diagnosis, const QStringList &rejected)
{
    const RunContext &context = diagnosis.context();
    const QString usable = usableArchitectures(context, rejected).join(u';');
    diagnosis.aboutTool(u"cuda"_s).aboutVariable(cudaVariable());
    // FindCUDA takes -gencode flags from the project's code, and never reads the variable.
    const auto isOfFindCuda = [](const Diagnostic &error) {
        return error.isMessage() && error.phase == Phase::Compile;
    };
    if (std::ranges::any_of(context.failures(), isOfFindCuda)) {
        return diagnosis.advise(
            tr("The project passes the architectures to nvcc itself. Search its CMake files for “compute_%1”, and remove "
               "that -gencode, or the number from the project's own list of architectures.")
                .arg(rejected.value(0)));
    }
    return diagnosis
        .advise(tr(
            "List the numbers of your GPUs that this nvcc supports in CMAKE_CUDA_ARCHITECTURES, or in the project's "
            "own variable such as TORCH_CUDA_ARCH_LIST. “nvidia-smi --query-gpu=compute_cap --format=csv” prints them."))
        .set(cudaVariable(), usable);
}

Diagnosis diagnoseUnsupported(const RunContext &context, const QStringList &architectures)
{
    const QString cuda = context.cudaVersion();
    const QString &first = architectures.first();
    const QString since = firstCudaFor(first);
    const QString dropped = firstCudaWithout(first);
    // With no version to go by, an architecture that some release has dropped is most likely too old.
    const Support support = architectureSupport(cuda, first);
    const bool isTooOld = support == Support::TooOld || (support == Support::Unknown && !dropped.isEmpty());

    Diagnosis unsupported(context,
                          tr("%1 cannot compile for the GPU architecture %2")
                              .arg(cuda.isEmpty() ? u"nvcc"_s : u"CUDA "_s + releaseOf(cuda), listed(architectures)));
    QString otherToolkit;
    if (isTooOld) {
        unsupported.because(tr("compute_%1 (sm_%1) was dropped in CUDA %2.").arg(first, dropped));
        otherToolkit = tr("For such a GPU, use a toolkit older than CUDA %1.").arg(dropped);
    } else if (support == Support::Yes) {
        unsupported.because(
            tr("CUDA %1 does know compute_%2, so the build may be running another nvcc.").arg(cuda, first));
    } else if (!since.isEmpty()) {
        unsupported.because(tr("compute_%1 (sm_%1) needs CUDA %2 or newer.").arg(first, since));
        otherToolkit = tr("For such a GPU, use CUDA %1 or newer.").arg(since);
    } else {
        unsupported.because(tr("This nvcc does not know compute_%1.").arg(first));
    }
    unsupported.because(tr("The compiler is %1."), context.compiler(u"CUDA"_s).path);
    adviseArchitectures(unsupported.keyed(architectures), architectures);
    return otherToolkit.isEmpty() ? unsupported : unsupported.advise(otherToolkit);
}

} // namespace

Explanation refineRejectedArchitecture(const Occurrence &rejection)
{
    const RunContext &context = rejection.context;
    const QString name = rejection[u"name"];
    const QString value = name.isEmpty() ? rejection[u"architecture"] : cudaArchitecturesInList(name).value(0);
    if (cudaArchitecturesInList(value) == QStringList{value} && !versionOf(value).isNull())
        return diagnoseUnsupported(context, {value});
    Diagnosis invalid(context, tr("The list of CUDA architectures is empty or invalid"));
    if (value == u"native" || value == u"undetected") {
        invalid = Diagnosis(context, tr("The NVIDIA GPU to compile CUDA code for is not known"));
        invalid.because(tr(
            "Detecting it, as “native” (compute_native) does with CMake 3.24 or newer, needs a GPU that is visible while "
            "configuring, which containers and login nodes often lack."));
    } else {
        invalid.because(tr(
            "CMake wants plain numbers with semicolons between them, such as 80;86, and no dots, commas or quotes."));
    }
    invalid.because(tr("CMAKE_CUDA_ARCHITECTURES is %1."), context.value(cudaVariable()))
        .because(tr("The message is: %1"), rejection.quote());
    return adviseArchitectures(invalid, {});
}

Diagnoses inspectCudaArchitectures(const RunContext &context)
{
    const Tool &cuda = context.tool(u"cuda");
    if (cuda.state != Presence::Found || !context.failures().isEmpty() || context.compiler(u"CUDA"_s).id == u"Clang")
        return {};
    QStringList unsupported = cuda.architectures;
    unsupported.removeIf(
        [&](const QString &each) { return !isUnsupported(architectureSupport(context.cudaVersion(), each)); });
    if (unsupported.isEmpty())
        return {};
    return {diagnoseUnsupported(context, unsupported)
                .because(tr("Unless the project overrides the list, nvcc will stop at the first CUDA file."))
                .ranked(Severity::Warning)
                .guessed()
                .seenAt(cuda.evidence)};
}

Explanation refineUnknownAmdTarget(const Occurrence &unknown)
{
    const RunContext &context = unknown.context;
    const QStringList named = amdTargetsIn(context.run().command.text) + context.tool(u"rocm").architectures;
    const QString target = named.value(0, u"gfx1100"_s);
    Diagnosis diagnosis = unknown.described();
    // HIP's package warns even when the HIP language, which does not need it, has its targets.
    if (!unknown.diagnostic.isError && !context.value(u"CMAKE_HIP_ARCHITECTURES"_s).isEmpty()
        && !context.compiler(u"HIP"_s).path.isEmpty())
        diagnosis.ranked(Severity::Note);
    return diagnosis
        .advise(tr("Set CMAKE_HIP_ARCHITECTURES and GPU_TARGETS (AMDGPU_TARGETS in older ROCm) to your GPU's gfx name, "
                   "such as gfx90a, gfx942 or gfx1100. rocminfo prints it on a machine with the GPU."))
        .set(u"CMAKE_HIP_ARCHITECTURES"_s, target)
        .set(u"GPU_TARGETS"_s, target);
}

Diagnoses inspectRocmArchitectures(const RunContext &context)
{
    const Tool &rocm = context.tool(u"rocm");
    QStringList unlisted = rocm.architectures;
    unlisted.removeIf([&](const QString &target) { return !isUnlistedAmdTarget(rocm.version, target); });
    if (unlisted.isEmpty())
        return {};
    return {
        Diagnosis(context, tr("AMD does not list %1 for ROCm %2").arg(listed(unlisted), rocm.version), Severity::Note)
            .keyed(unlisted)
            .because(tr("The compiler may accept the target, but ROCm's libraries may have no kernels for it."))
            .seenAt(rocm.evidence)
            .aboutTool(rocm.id)
            .advise(tr("Drop the target from GPU_TARGETS if you have no such GPU, or use a ROCm that lists it."))};
}

} // namespace buildscope::rules
