#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope::rules {
namespace {

bool isDistributionNvcc(const ToolPart &part)
{
    return part.role == ToolPart::Role::CudaLanguage && isInSystem(part.path);
}

/// All that tells of a toolkit: the tool's parts, the libraries in the cache and the headers' version in the log.
QList<ToolPart> toolkitParts(const Scene &scene)
{
    QList<ToolPart> parts = scene.tool(u"cuda").parts;
    for (const Variable &variable : scene.build().variables) {
        // The driver's library belongs to no toolkit.
        if (variable.type == VariableType::FilePath && variable.name.startsWith(u"CUDA_")
            && endsWithAny(variable.name, {u"_LIBRARY", u"_CUDART"}) && !variable.value.contains(u"libcuda.")
            && !isNotFound(variable.value) && !mentions(variable.name, u"cudnn"))
            parts.append({.name = variable.name, .path = variable.value, .origin = variable.origin});
    }
    if (const LocatedText *header = scene.statementWith({u"Header version is"}))
        parts.append(
            {.role = ToolPart::Role::Headers, .version = firstVersionIn(header->text), .origin = header->origin});
    for (ToolPart &part : parts) {
        if (part.version.isEmpty())
            part.version = cudaVersionInPath(scene.realPath(part.path));
    }
    return parts;
}

QString describeByRole(ToolPart part)
{
    if (part.role == ToolPart::Role::CudaLanguage)
        part.name = tr("the compiler");
    else if (part.role == ToolPart::Role::CudaToolkit || part.role == ToolPart::Role::CudaLegacy)
        part.name = tr("the toolkit that supplies headers and libraries");
    else if (part.role == ToolPart::Role::Headers)
        part.name = tr("the headers");
    return describe(part);
}

QString toolkitRoot(const QString &path)
{
    return installPrefix(path).section(u"/targets/"_s, 0, 0);
}

Diagnosis &adviseOneToolkit(Diagnosis &diagnosis, const QString &root)
{
    return diagnosis.aboutTool(u"cuda"_s)
        .fix(tr("Point CMAKE_CUDA_COMPILER and CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR with the old FindCUDA) at one "
                "toolkit, and put its bin folder first on PATH."))
        .configureAfresh({{u"CMAKE_CUDA_COMPILER"_s, root + u"/bin/nvcc"_s}, {u"CUDAToolkit_ROOT"_s, root}});
}

QString vendorRoot(const QString &version)
{
    return version.isEmpty() ? u"/usr/local/cuda"_s : u"/usr/local/cuda-"_s + releaseOf(version);
}

Diagnosis diagnoseTwoToolkits(const Scene &scene, const ToolPart &first, const ToolPart &second)
{
    const bool areKnown = !first.version.isEmpty() && !second.version.isEmpty();
    Diagnosis mixed(
        scene,
        areKnown
            ? tr("CUDA %1 and CUDA %2 are mixed in one build").arg(releaseOf(first.version), releaseOf(second.version))
            : tr("The CUDA compiler and libraries seem to come from two toolkits"),
        Severity::Warning);
    mixed.because(tr("CMake searches for each part by itself, and has taken %1 and %2.")
                      .arg(describeByRole(first), describeByRole(second)));
    if (isDistributionNvcc(first) || isDistributionNvcc(second))
        mixed.because(tr("The nvcc in /usr/bin is usually that of the distribution's nvidia-cuda-toolkit package."));
    mixed.because(tr("Code from one toolkit can fail to compile, link or run with the other."))
        .guessed(!areKnown)
        .seenAt({first.origin, second.origin})
        .aboutVariable(first.name)
        .aboutVariable(second.name);
    const ToolPart &newer = versionOf(first.version) > versionOf(second.version) ? first : second;
    const QString root = toolkitRoot(newer.path);
    return adviseOneToolkit(mixed, root.isEmpty() || root == u"/usr" ? vendorRoot(newer.version) : root);
}

Explanation findTwoToolkits(const Scene &scene)
{
    const QList<ToolPart> parts = toolkitParts(scene);
    const auto known = std::ranges::find_if(parts, [](const ToolPart &part) { return !part.version.isEmpty(); });
    if (known == parts.end())
        return {};
    const auto other = std::ranges::find_if(
        parts, [&](const ToolPart &part) { return areDifferentReleases(part.version, known->version); });
    if (other != parts.end())
        return diagnoseTwoToolkits(scene, *known, *other);
    const auto nvcc = std::ranges::find_if(parts, isDistributionNvcc);
    if (nvcc != parts.end() && nvcc->version.isEmpty() && known->path.startsWith(u"/usr/local/cuda")
        && isInSystem(scene.realPath(nvcc->path)))
        return diagnoseTwoToolkits(scene, *nvcc, *known);
    return {};
}

Diagnosis diagnoseExactVersion(const Complaint &complaint, const Scene &scene)
{
    const QString found = valueAfter(complaint.text, u"Found unsuitable version");
    const QString wanted = valueAfter(complaint.text, u"exact version");
    const QString asker = complaint.dependency().isEmpty() ? tr("A dependency") : complaint.dependency();
    Diagnosis mixed(scene, tr("%1 was built with CUDA %2, and this build has CUDA %3").arg(asker, wanted, found));
    mixed.because(tr("Its CMake files insist on exactly the toolkit that it was built with."))
        .because(tr("The toolkit that was found is %1."), valueAfter(complaint.text, u"(found"))
        .fix(tr("Rebuild the dependency with CUDA %1, or build with CUDA %2.").arg(found, wanted));
    return adviseOneToolkit(mixed, vendorRoot(wanted));
}

} // namespace

Explanation explainMixedToolkits(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"required is exact version"}) && complaint.says({u"find CUDA:", u"find CUDAToolkit:"}))
        return diagnoseExactVersion(complaint, scene);
    const bool isFromPtxas =
        complaint.says({u"Unsupported .version"})
        || (complaint.says({u"is not defined for option 'gpu-name'"}) && complaint.says({u"CompilerId", u"sm_30"}));
    if (!isFromPtxas
        && !complaint.says({u"but the CUDA headers say", u"conflicting CUDA installs", u"newer than toolkit",
                            u"CUDA compiler and CUDA toolkit headers are incompatible", u"was compiled with CUDA"}))
        return {};
    const LocatedText reason = complaint.isStep || isFromPtxas ? complaint.reason() : LocatedText();
    const QString message = tr("The message is: %1").arg(quoted(reason.text.isEmpty() ? complaint.text : reason.text));
    if (Explanation mixed = findTwoToolkits(scene))
        return mixed->because(message).seenAt(reason.origin).guessed(false).ranked(Severity::Error);
    Diagnosis mixed(scene, tr("Parts of two CUDA toolkits are mixed in one build"));
    mixed.because(message)
        .because(isFromPtxas ? tr("nvcc has run the ptxas of another toolkit, which it found on PATH.") : QString())
        .because(tr("The compiler is %1."), valueAfter(complaint.text, u"Compiler:"))
        .because(tr("The build has found CUDA %1."), scene.cudaVersion())
        .because(tr("Often the distribution's toolkit in /usr/bin stands beside NVIDIA's in /usr/local."))
        .seenAt(reason.origin);
    return adviseOneToolkit(mixed, parentFolder(parentFolder(likelyNvcc(scene))));
}

Diagnoses inspectMixedToolkits(const Scene &scene)
{
    return scene.has(u"cuda") ? diagnosesOf(findTwoToolkits(scene)) : Diagnoses();
}

Diagnoses inspectToolkitAlias(const Scene &scene)
{
    if (!scene.build().disk.checked || !scene.has(u"cuda"))
        return {};
    const QList<ToolPart> parts = toolkitParts(scene);
    QHash<QString, const ToolPart *> byRealRoot;
    for (const ToolPart &part : parts) {
        const QString real = toolkitRoot(scene.realPath(part.path));
        const ToolPart *first = byRealRoot.value(real, &part);
        byRealRoot.insert(real, first);
        if (toolkitRoot(first->path) == toolkitRoot(part.path))
            continue;
        return {Diagnosis(scene,
                          tr("%1 and %2 are one CUDA toolkit").arg(toolkitRoot(first->path), toolkitRoot(part.path)),
                          Severity::Note)
                    .because(tr("Both lead to %1 on this machine.").arg(real))
                    .seenAt({first->origin, part.origin})
                    .aboutTool(u"cuda"_s)
                    .fix(tr("Use a fresh cache if the link is ever moved to another toolkit."))};
    }
    return {};
}

Diagnoses inspectGpuUnused(const Scene &scene)
{
    const QString driver = u"CUDA_CUDA_LIBRARY"_s;
    const Package *package = packageNamed(scene, u"CUDA"_s);
    if (scene.value(driver).isEmpty() || !scene.value(u"CUDA_NVCC_EXECUTABLE"_s).isEmpty() || scene.has(u"cuda")
        || (package && package->impact.value_or(Impact::Harmless) <= Impact::Degrading))
        return {};
    Diagnosis unused(scene, tr("There is an NVIDIA driver, but no CUDA toolkit"), Severity::Note);
    unused
        .because(tr("CMake found the driver's %1 and no nvcc, so the build does not use the GPU. The cache cannot tell "
                    "whether CUDA was wanted.")
                     .arg(scene.value(driver)))
        .aboutVariable(driver)
        .aboutVariable(u"CUDA_NVCC_EXECUTABLE"_s)
        .aboutVariable(u"CUDA_CUDART_LIBRARY"_s)
        .aboutTool(u"cuda"_s)
        .fix(tr("For a GPU build, install the toolkit, put its nvcc on PATH and switch the project's CUDA option on."));
    return {adviseInstalling(unused, u"CUDA"_s).configureAfresh()};
}

} // namespace buildscope::rules
