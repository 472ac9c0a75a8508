#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/knowledge/GpuSupport.h"
#include "core/knowledge/Sentences.h"
#include "core/model/Pattern.h"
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
QStringList usableArchitectures(const Scene &scene, const QStringList &rejected)
{
    const QString cuda = scene.cudaVersion();
    QStringList usable = cudaArchitecturesInList(scene.value(cudaVariable())) + scene.tool(u"cuda").architectures;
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
    const QStringList usable = usableArchitectures(diagnosis.scene(), rejected);
    return diagnosis.aboutTool(u"cuda"_s)
        .aboutVariable(cudaVariable())
        .fix(
            tr("List the numbers of your GPUs that this nvcc supports in CMAKE_CUDA_ARCHITECTURES, or in the project's "
               "own variable such as TORCH_CUDA_ARCH_LIST. Check first that the intended nvcc was used."))
        .command(u"nvidia-smi --query-gpu=compute_cap --format=csv"_s)
        .configure({{cudaVariable(), usable.join(u';')}});
}

Diagnosis diagnoseUnsupported(const Scene &scene, const QStringList &architectures)
{
    const QString cuda = scene.cudaVersion();
    const QString &first = architectures.first();
    const QString since = firstCudaFor(first);
    const QString dropped = firstCudaWithout(first);
    // With no version to go by, an architecture that some release has dropped is most likely too old.
    const Support support = architectureSupport(cuda, first);
    const bool isTooOld = support == Support::TooOld || (support == Support::Unknown && !dropped.isEmpty());

    Diagnosis unsupported(scene,
                          tr("%1 cannot compile for the GPU architecture %2")
                              .arg(cuda.isEmpty() ? u"nvcc"_s : u"CUDA "_s + releaseOf(cuda), listed(architectures)));
    if (isTooOld) {
        unsupported.because(tr("compute_%1 (sm_%1) was dropped in CUDA %2.").arg(first, dropped))
            .fix(tr("For such a GPU, use a toolkit older than CUDA %1.").arg(dropped));
    } else if (support == Support::Yes) {
        unsupported.because(
            tr("CUDA %1 does know compute_%2, so the build may be running another nvcc.").arg(cuda, first));
    } else if (!since.isEmpty()) {
        unsupported.because(tr("compute_%1 (sm_%1) needs CUDA %2 or newer.").arg(first, since))
            .fix(tr("For such a GPU, use CUDA %1 or newer.").arg(since));
    } else {
        unsupported.because(tr("This nvcc does not know compute_%1.").arg(first));
    }
    unsupported.because(tr("The compiler is %1."), scene.compiler(u"CUDA"_s).path);
    return adviseArchitectures(unsupported, architectures);
}

Diagnosis diagnoseInvalid(const Scene &scene, const QString &value, const Complaint &complaint)
{
    const bool isNative = value == u"native" || complaint.says({u"set to \"native\""});
    Diagnosis invalid(scene, isNative ? tr("The CUDA architecture “native” could not be resolved")
                                      : tr("The list of CUDA architectures is empty or invalid"));
    invalid
        .because(isNative ? tr("“native” (compute_native) needs CMake 3.24 or newer, and a GPU that is visible while "
                               "configuring, which containers and login nodes often lack.")
                          : tr("CMake wants plain numbers with semicolons between them, such as 80;86, and no dots, "
                               "commas or quotes."))
        .because(tr("This is CMake %1."), isNative ? scene.cmakeVersion() : QString())
        .because(tr("CMAKE_CUDA_ARCHITECTURES is %1."), scene.value(cudaVariable()))
        .because(tr("The message is: %1")
                     .arg(quoted(complaint.reason().text.isEmpty() ? complaint.text : complaint.reason().text)));
    return adviseArchitectures(invalid, {});
}

/// "61" for "compute_61" and "sm_61", "90a" for "9.0a"; what is no architecture stays as it is.
QString rejectedArchitecture(const Complaint &complaint)
{
    QString name = valueAfter(complaint.text, {u"Unsupported gpu architecture", u"unsupported CUDA gpu architecture:"});
    if (complaint.says({u"is not defined for option 'gpu-"}))
        name = valueAfter(complaint.text, u"Value");
    if (complaint.says({u"Unknown CUDA Architecture Name"}))
        return cudaArchitecturesInList(valueAfter(complaint.text, u"Architecture Name")).value(0);
    return name.section(u'_', 1);
}

/// A project that detects the GPU by itself, and stops when there is none.
Explanation diagnoseUndetected(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.isProjectsOwn || !complaint.says({u"CUDA", u"NVIDIA"})
        || !saysAny(complaint.text, {u"architecture", u"compute capabilit"})
        || !saysAny(complaint.text, {u"detect", u"determine", u"not set", u"specif"}))
        return {};
    Diagnosis unknown(scene, tr("The NVIDIA GPU to compile CUDA code for is not known"));
    unknown.because(tr("The project says: %1").arg(quoted(complaint.text)))
        .because(
            tr("Detection needs a GPU that is visible while configuring, which containers and login nodes often lack."))
        .fix(tr("If the message names an option, set that."));
    return adviseArchitectures(unknown, {});
}

Diagnosis &adviseAmdTargets(Diagnosis &diagnosis, const QStringList &known)
{
    const QString targets = known.isEmpty() ? u"gfx1100"_s : known.join(u';');
    return diagnosis.aboutTool(u"rocm"_s)
        .fix(
            tr("Set CMAKE_HIP_ARCHITECTURES and GPU_TARGETS (AMDGPU_TARGETS in older ROCm) to your GPU's gfx name, "
               "such as gfx90a, gfx942 or gfx1100, on the command line. rocminfo prints it on a machine with the GPU."))
        .command(u"rocminfo | grep -m1 -o 'gfx[0-9a-f]*'"_s)
        .configure({{u"CMAKE_HIP_ARCHITECTURES"_s, targets}, {u"GPU_TARGETS"_s, targets}});
}

} // namespace

Explanation explainCudaArchitecture(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.says({u"Unsupported gpu architecture", u"unsupported CUDA gpu architecture",
                         u"is not defined for option 'gpu-", u"Unknown CUDA Architecture Name", u"CUDA_ARCHITECTURES",
                         u"Failed to detect a default CUDA architecture"}))
        return diagnoseUndetected(complaint, scene);
    const QString value = rejectedArchitecture(complaint);
    const Origin line = complaint.originOf({u"gpu architecture", u"is not defined for option"});
    if (cudaArchitecturesInList(value) == QStringList{value} && !versionOf(value).isNull())
        return diagnoseUnsupported(scene, {value}).seenAt(line);
    // Another error may merely quote a command with that variable in it.
    if (!complaint.says({u"architecture", u"Architecture", u"is empty", u"must be", u"is not one of", u"is set to",
                         u"literal quotes", u"do not all work", u"is not defined for option"}))
        return {};
    return diagnoseInvalid(scene, value, complaint).seenAt(line);
}

Diagnoses inspectCudaArchitectures(const Scene &scene)
{
    const Tool &cuda = scene.tool(u"cuda");
    if (cuda.state != Presence::Found || !scene.failures().isEmpty() || scene.compiler(u"CUDA"_s).id == u"Clang")
        return {};
    QStringList unsupported = cuda.architectures;
    unsupported.removeIf(
        [&](const QString &each) { return !isUnsupported(architectureSupport(scene.cudaVersion(), each)); });
    if (unsupported.isEmpty())
        return {};
    return {diagnoseUnsupported(scene, unsupported)
                .because(tr("Unless the project overrides the list, nvcc will stop at the first CUDA file."))
                .ranked(Severity::Warning)
                .guessed()
                .seenAt(cuda.evidence)};
}

Explanation explainRocmArchitecture(const Complaint &complaint, const Scene &scene)
{
    if (const QString target = valueAfter(complaint.text, {u"invalid target ID", u"unsupported HIP gpu architecture:",
                                                           u"cannot find ROCm device library for"});
        !target.isEmpty()) {
        Diagnosis invalid(scene, tr("The HIP compiler does not know the GPU target %1").arg(target));
        invalid.because(tr("The name is misspelt, or the GPU is newer than this ROCm."))
            .because(tr("ROCm is %1."), scene.tool(u"rocm").version)
            .seenAt(complaint.reason().origin);
        return adviseAmdTargets(invalid, {});
    }
    const bool isUnset =
        complaint.says({u"GPU_TARGETS"})
        && containsAny(complaint.text, {u"not set", u"unset", u"empty", u"detect", u"determine", u"specif"},
                       Qt::CaseInsensitive);
    if (!isUnset
        && !complaint.says({u"a default HIP architecture", u"HIP_ARCHITECTURES is empty", u"HIP_ARCHITECTURES must be",
                            u"cannot determine amdgcn architecture", u"cannot determine AMDGPU architecture",
                            u"No GPU arch specified for ROCm", u"no AMD GPU architecture"}))
        return {};
    Diagnosis unknown(scene, tr("The AMD GPU to compile HIP code for is not known"));
    unknown
        .because(tr("No GPU was visible while configuring, as in a container or on a login node, and no target was "
                    "named in the variable that is read here."))
        .because(tr("The message is: %1").arg(quoted(complaint.text)));
    const QStringList named = amdTargetsIn(scene.run().command.text) + scene.tool(u"rocm").architectures;
    return adviseAmdTargets(unknown, named.mid(0, 1));
}

Diagnoses inspectRocmArchitectures(const Scene &scene)
{
    const Tool &rocm = scene.tool(u"rocm");
    Diagnoses diagnoses = explainWarnings(scene, explainRocmArchitecture);
    // HIP's package warns even when the HIP language, which does not need it, has its targets.
    if (!scene.value(u"CMAKE_HIP_ARCHITECTURES"_s).isEmpty() && !scene.compiler(u"HIP"_s).path.isEmpty()) {
        for (Diagnosis &diagnosis : diagnoses)
            diagnosis.ranked(Severity::Note);
    }
    QStringList unlisted = rocm.architectures;
    unlisted.removeIf([&](const QString &target) { return !isUnlistedAmdTarget(rocm.version, target); });
    if (!unlisted.isEmpty()) {
        diagnoses.append(
            Diagnosis(scene, tr("AMD does not list %1 for ROCm %2").arg(listed(unlisted), rocm.version), Severity::Note)
                .because(tr("The compiler may accept the target, but ROCm's libraries may have no kernels for it."))
                .seenAt(rocm.evidence)
                .aboutTool(rocm.id)
                .fix(tr("Drop the target from GPU_TARGETS if you have no such GPU, or use a ROCm that lists it.")));
    }
    return diagnoses;
}

} // namespace buildscope::rules
