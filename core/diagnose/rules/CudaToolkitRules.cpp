#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Installations.h"
#include "core/knowledge/Sentences.h"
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
QList<ToolPart> toolkitParts(const RunContext &context)
{
    QList<ToolPart> parts = context.tool(u"cuda").parts;
    for (const Variable &variable : context.build().variables) {
        // The driver's library belongs to no toolkit.
        if (variable.type == VariableType::FilePath && variable.name.startsWith(u"CUDA_")
            && endsWithAny(variable.name, {u"_LIBRARY", u"_CUDART"}) && !variable.value.contains(u"libcuda.")
            && !isNotFound(variable.value) && !mentions(variable.name, u"cudnn"))
            parts.append({.name = variable.name, .path = variable.value, .origin = variable.origin});
    }
    for (const Fact &header : context.factsOf(u"cuda-header-version").mid(0, 1))
        parts.append({.role = ToolPart::Role::Headers, .version = header[u"version"], .origin = header.line.origin});
    for (ToolPart &part : parts) {
        if (part.version.isEmpty())
            part.version = cudaVersionInPath(context.realPath(part.path));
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
        .advise(
            tr("Point CMAKE_CUDA_COMPILER and CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR with the old FindCUDA) at one "
               "toolkit, and put its bin folder first on PATH."))
        .set(u"CMAKE_CUDA_COMPILER"_s, root + u"/bin/nvcc"_s)
        .set(diagnosis.context().setting(u"CUDA_TOOLKIT_ROOT_DIR"_s) ? u"CUDA_TOOLKIT_ROOT_DIR"_s
                                                                     : u"CUDAToolkit_ROOT"_s,
             root)
        .afresh();
}

QString vendorRoot(const QString &version)
{
    return version.isEmpty() ? u"/usr/local/cuda"_s : u"/usr/local/cuda-"_s + releaseOf(version);
}

Diagnosis diagnoseTwoToolkits(const RunContext &context, const ToolPart &first, const ToolPart &second)
{
    const bool areKnown = !first.version.isEmpty() && !second.version.isEmpty();
    Diagnosis mixed(
        context,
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

Explanation findTwoToolkits(const RunContext &context)
{
    const QList<ToolPart> parts = toolkitParts(context);
    const auto known = std::ranges::find_if(parts, [](const ToolPart &part) { return !part.version.isEmpty(); });
    if (known == parts.end())
        return {};
    const auto other = std::ranges::find_if(
        parts, [&](const ToolPart &part) { return areDifferentReleases(part.version, known->version); });
    if (other != parts.end())
        return diagnoseTwoToolkits(context, *known, *other);
    const auto nvcc = std::ranges::find_if(parts, isDistributionNvcc);
    if (nvcc != parts.end() && nvcc->version.isEmpty() && known->path.startsWith(u"/usr/local/cuda")
        && isInSystem(context.realPath(nvcc->path)))
        return diagnoseTwoToolkits(context, *nvcc, *known);
    return {};
}

} // namespace

Diagnosis diagnoseDependencysToolkit(const Occurrence &rejection)
{
    const QString found = rejection[u"found"];
    const QString wanted = rejection[u"wanted"];
    const QString dependency = rejection.diagnostic.dependency();
    const QString asker = dependency.isEmpty() ? tr("A dependency") : dependency;
    Diagnosis mixed(rejection.context,
                    tr("%1 was built with CUDA %2, and this build has CUDA %3").arg(asker, wanted, found));
    mixed.underRule(u"cuda-mixed-toolkits"_s)
        .keyed({dependency})
        .because(tr("Its CMake files insist on exactly the toolkit that it was built with."))
        .because(tr("The toolkit that was found is %1."), rejection[u"path"]);
    return adviseOneToolkit(mixed, vendorRoot(wanted))
        .advise(tr("To keep CUDA %1, rebuild the dependency with it.").arg(found));
}

Explanation refineDifferentToolkits(const Occurrence &difference)
{
    if (Explanation mixed = findTwoToolkits(difference.context))
        return mixed->because(tr("The message is: %1"), difference.quote()).guessed(false).ranked(Severity::Error);
    Diagnosis mixed = difference.described();
    mixed.because(tr("The compiler is %1."), difference.diagnostic.value(u"compiler-test-failed", u"compiler"));
    return adviseOneToolkit(mixed, parentFolder(parentFolder(difference.context.likelyNvcc())));
}

Diagnoses inspectMixedToolkits(const RunContext &context)
{
    return context.has(u"cuda") ? diagnosesOf(findTwoToolkits(context)) : Diagnoses();
}

Diagnoses inspectToolkitAlias(const RunContext &context)
{
    if (!context.build().disk.checked || !context.has(u"cuda"))
        return {};
    const QList<ToolPart> parts = toolkitParts(context);
    QHash<QString, const ToolPart *> byRealRoot;
    for (const ToolPart &part : parts) {
        const QString real = toolkitRoot(context.realPath(part.path));
        const ToolPart *first = byRealRoot.value(real, &part);
        byRealRoot.insert(real, first);
        if (toolkitRoot(first->path) == toolkitRoot(part.path))
            continue;
        return {Diagnosis(context,
                          tr("%1 and %2 are one CUDA toolkit").arg(toolkitRoot(first->path), toolkitRoot(part.path)),
                          Severity::Note)
                    .because(tr("Both lead to %1 on this machine.").arg(real))
                    .seenAt({first->origin, part.origin})
                    .aboutTool(u"cuda"_s)
                    .advise(tr("Use a fresh cache if the link is ever moved to another toolkit."))};
    }
    return {};
}

Diagnoses inspectGpuUnused(const RunContext &context)
{
    const QString driver = u"CUDA_CUDA_LIBRARY"_s;
    const Package *package = context.package(u"CUDA"_s);
    if (context.value(driver).isEmpty() || !context.value(u"CUDA_NVCC_EXECUTABLE"_s).isEmpty() || context.has(u"cuda")
        || (package && package->impact.value_or(Impact::Harmless) <= Impact::Degrading))
        return {};
    Diagnosis unused(context, tr("There is an NVIDIA driver, but no CUDA toolkit"), Severity::Note);
    unused
        .because(tr("CMake found the driver's %1 and no nvcc, so the build does not use the GPU. The cache cannot tell "
                    "whether CUDA was wanted.")
                     .arg(context.value(driver)))
        .aboutVariable(driver)
        .aboutVariable(u"CUDA_NVCC_EXECUTABLE"_s)
        .aboutVariable(u"CUDA_CUDART_LIBRARY"_s)
        .aboutTool(u"cuda"_s)
        .advise(
            tr("For a GPU build, install the toolkit, put its nvcc on PATH and switch the project's CUDA option on."));
    return {unused};
}

} // namespace buildscope::rules
