#include "core/diagnose/Rules.h"

#include "core/diagnose/RuleFamilies.h"

#include <algorithm>

namespace buildscope {
namespace {

using namespace rules;

/// The specific comes before the general: a broken compiler may be a wrong architecture, a NOTFOUND an old CMake.
constexpr Rule table[] = {
    {u"reconfigure-loop", "CMake deletes its cache and starts again without end", nullptr, inspectReconfigureLoop},
    {u"cache-moved", "The cache was made in another folder or for other sources", explainCacheMoved},
    {u"generator-mismatch", "The generator is not the one that the cache was made with", explainGeneratorMismatch},
    {u"policy-version", "CMake 4 refuses code written for a very old CMake", explainPolicyVersion},
    {u"bitness-mismatch", "A 32-bit build meets 64-bit libraries", explainBitnessMismatch, inspectBitness},
    {u"cmake-version", "CMake is too old for the project or for the CUDA toolkit", explainCMakeVersion,
     inspectCMakeVersion},
    {u"cuda-vs-integration", "Visual Studio lacks CUDA's MSBuild files", explainVisualStudioIntegration},
    {u"cuda-system-headers", "The C library's headers clash with CUDA's", explainCudaSystemHeaders},
    {u"cuda-mixed-toolkits", "Parts of two CUDA toolkits are in one build", explainMixedToolkits, inspectMixedToolkits},
    {u"cuda-host-compiler", "nvcc does not accept its host compiler", explainCudaHostCompiler, inspectCudaHostCompiler},
    {u"stale-path", "The cache or a package names a path that no longer exists", explainStalePath, inspectStalePaths},
    {u"compiler-not-found", "There is no compiler for a language that the project needs", explainCompilerNotFound,
     inspectCompilerNotFound},
    {u"cuda-arch", "nvcc cannot compile for a GPU architecture that was asked for", explainCudaArchitecture,
     inspectCudaArchitectures},
    {u"rocm-arch", "The AMD GPU target is unknown, invalid or not supported", explainRocmArchitecture,
     inspectRocmArchitectures},
    {u"cudnn-mismatch", "cuDNN's version cannot be read, or it is built for another CUDA", nullptr, inspectCudnn},
    {u"protobuf-mixed", "protoc and the Protobuf library come from different installations", explainProtobufMixed,
     inspectProtobuf},
    {u"python-mixed", "Python's interpreter, headers and library differ in version", nullptr, inspectPython},
    {u"mpi-mixed", "Parts of two MPI installations are in one build", nullptr, inspectMpi},
    {u"conda-mixed", "A conda environment supplies part of a build that uses the system's compiler", explainCondaMixed,
     inspectConda},
    {u"compiler-broken", "The compiler cannot build a trivial program", explainCompilerBroken},
    {u"download-failed", "A download or clone failed, or its hash is not the expected one", explainDownloadFailed,
     inspectDownloads},
    {u"missing-submodule", "A folder of the sources is empty, as after a clone without submodules",
     explainMissingSubmodule},
    {u"version-too-old", "A package or compiler was found, but not in a version that will do", explainVersionTooOld},
    {u"missing-target", "A target links another that nothing defines", explainMissingTarget},
    {u"missing-library", "A library or header that a target needs was not found", explainMissingLibrary,
     inspectMissingLibraries},
    {u"missing-program", "A program that the build runs was not found", explainMissingProgram},
    {u"missing-package", "A required package was not found", explainMissingPackage, inspectInstalledPackages},
    {u"unused-variable", "An option was given that the project does not read", nullptr, inspectUnusedVariables},
    {u"feature-disabled", "A feature was asked for and is off", nullptr, inspectDisabledFeatures},
    {u"fallback-used", "A preferred library was not found and another took its place", nullptr, inspectFallbacks},
    {u"gpu-unused", "The machine has an NVIDIA driver but the build has no CUDA toolkit", nullptr, inspectGpuUnused},
    {u"cache-reset", "CMake deleted its cache once, and other options with it", nullptr, inspectCacheReset},
    {u"compiler-cache", "A compiler cache is asked for and absent, or stands in for the compiler", nullptr,
     inspectCompilerCache},
    {u"toolkit-alias", "Two paths are one CUDA toolkit", nullptr, inspectToolkitAlias},
    {u"stale-source", "A file in the build folder no longer describes the build", nullptr, inspectStaleSources},
    {u"configure-unfinished", "A build folder without a log has a cache but no build files", nullptr,
     inspectUnfinishedConfigure},
    {u"cmake-error", "A CMake error that no other rule explains", explainCMakeError, inspectUnloggedFailure},
    {u"build-failed", "A failed build step that no other rule explains", explainFailedStep},
};

} // namespace

std::span<const Rule> allRules()
{
    return table;
}

const Rule *findRule(QStringView id)
{
    const Rule *rule = std::ranges::find(table, id, &Rule::id);
    return rule == std::end(table) ? nullptr : rule;
}

} // namespace buildscope
