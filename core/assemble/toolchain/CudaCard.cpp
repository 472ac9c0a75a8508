#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/CompilerGuess.h"
#include "core/assemble/toolchain/CompilerIdentity.h"
#include "core/assemble/toolchain/CudaRoutes.h"
#include "core/assemble/toolchain/GpuTargets.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope::toolchain {
namespace {

constexpr std::array<QStringView, 7> toolkitLibraries{u"cudart",   u"cuBLAS",   u"cuFFT", u"cuRAND",
                                                      u"cuSOLVER", u"cuSPARSE", u"NVRTC"};

bool isToolkitLibrary(const QString &stem)
{
    return stem.startsWith(u"cuda::") || std::ranges::any_of(toolkitLibraries, [&stem](QStringView library) {
               return stem.startsWith(library, Qt::CaseInsensitive);
           });
}

Clue hostPath(const Tool &tool, const ToolchainIndex &index)
{
    if (tool.part(ToolPart::Role::CudaLanguage))
        return firstOf({index.described(u"CMAKE_CUDA_HOST_COMPILER"_s), index.setting({u"CMAKE_CUDA_HOST_COMPILER"})});
    // Under Visual Studio, FindCUDA caches a macro of MSBuild's.
    const Clue legacy = index.setting({u"CUDA_HOST_COMPILER"});
    return legacy.value.contains(u"$(") ? Clue{} : legacy;
}

/// Unless it is told which, nvcc picks a host compiler by itself, so the C++ compiler is no evidence for it.
void addHostCompiler(Tool &tool, const ToolchainIndex &index)
{
    HostCompiler &host = tool.host;
    if (const Clue path = hostPath(tool, index)) {
        host.path = path.value;
        host.evidence.append(path.origin);
    }
    for (const Tool &compiler : index.build().toolchain) {
        if (host.vendor.isEmpty() && !host.path.isEmpty() && compiler.path == host.path)
            host = {compiler.vendor, compiler.version, host.path, host.evidence + compiler.evidence.mid(0, 1),
                    compiler.certainty};
    }
    if (const CompilerGuess guess = guessCompiler(host.path); host.vendor.isEmpty() && !guess.id.isEmpty())
        host = {guess.id, guess.version, host.path, host.evidence, Certainty::Inferred};

    const Origin origin = host.evidence.value(0);
    const QString name = compilerName(host.vendor, host.version);
    if (host.vendor.isEmpty())
        addCode(tool, tr("Host compiler"), {{}, host.path, origin});
    else
        addWords(tool, tr("Host compiler"),
                 {{}, host.certainty == Certainty::Inferred ? tr("%1 (inferred)").arg(name) : name, origin});
}

/// Returns the first search that failed.
Origin addPieces(Tool &tool, const ToolchainIndex &index, const Tool &language)
{
    QList<Clue> found;
    QList<Clue> missing;
    const Clue nvcc = index.setting({u"CUDATOOLKIT_NVCC_EXECUTABLE", u"CUDA_NVCC_EXECUTABLE"});
    if (language.state == Presence::Missing)
        missing.append({tr("the CUDA language's compiler"), {}, language.evidence.value(0)});
    else if (nvcc.isFailure() && language.state != Presence::Found)
        missing.append({u"nvcc"_s, {}, nvcc.origin});
    if (const Search search = index.search({u"CUDATOOLKIT", u"CUDA"}); search.hasFailed())
        missing.append({tr("the %1 package").arg(search.name), {}, search.origin});
    for (const QStringView library : toolkitLibraries) {
        const QString key = u"CUDA_"_s + library.toString().toUpper();
        const Clue path = index.setting({key + u"_LIBRARY"_s, key});
        if (path || path.isFailure())
            (path ? found : missing).append({library.toString(), {}, path.origin});
    }

    addNames(tool, tr("Libraries"), found, Presence::Found);
    addNames(tool, tr("Not found"), missing, Presence::Missing);
    return missing.value(0).origin;
}

Switches cudaSwitches(const ToolchainIndex &index, bool isFound)
{
    const Switches named = switchesFor(index, {u"CUDA"});
    if (named.belongToProject)
        return named;
    // A GPU switch that is on may mean any maker's GPU, but one that is off rules CUDA out.
    const Switches general = switchesFor(index, {u"GPU"});
    return general.isOff() && general.belongToProject && !isFound ? general : named;
}

} // namespace

void describeCuda(Tool &tool, const ToolchainIndex &index)
{
    Tool language;
    identifyCompiler(language, index, u"CUDA"_s);
    // A Visual Studio generator caches no compiler, but the flags show that the language was enabled.
    if (const Clue flags = index.setting({u"CMAKE_CUDA_FLAGS_DEBUG"}); flags && language.state == Presence::Unknown) {
        language.state = Presence::Found;
        cite(language, flags.origin);
    }
    addCudaRoutes(tool, index, language);
    const Linkage linkage = index.linkage(isToolkitLibrary);
    tool.linkedBy = linkage.targets;
    cite(tool, linkage.libraries.value(0).origin);

    // A project that searches quietly may still print what it got.
    if (tool.parts.isEmpty() && !index.search({u"CUDATOOLKIT", u"CUDA"}).hasFailed())
        takeVersion(tool, index.announcedVersion(u"CUDA"));
    const bool isFound = !tool.parts.isEmpty() || !tool.version.isEmpty();
    if (isFound) {
        tool.vendor = language.vendor.isEmpty() ? u"NVIDIA"_s : language.vendor;
        tool.host = language.host;
        tool.works = language.works;
        tool.pointerSize = language.pointerSize;
        if (language.vendor == u"Clang")
            addWords(tool, tr("Compiler"),
                     {{}, compilerName(tool.vendor, language.version), language.evidence.value(0)});
        addHostCompiler(tool, index);
        addGpuTargets(tool, index, GpuMaker::Nvidia);
        addRouteDetails(tool);
        addLanguageDetails(tool, index, u"CUDA"_s);
    } else {
        addCode(tool, tr("Driver library"), index.setting({u"CUDA_CUDA_LIBRARY", u"CUDA_CUDA_DRIVER_LIBRARY"}));
    }
    const Origin failure = addPieces(tool, index, language);
    settleState(tool, cudaSwitches(index, isFound), {isFound, failure});
}

} // namespace buildscope::toolchain
