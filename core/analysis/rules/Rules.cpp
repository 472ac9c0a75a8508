#include "core/analysis/rules/Rules.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr Rule rules[] = {
    {u"reconfigure-loop", "CMake deletes its cache and starts again without end"},
    {u"cache-moved", "The cache was made in another folder or for other sources"},
    {u"generator-mismatch", "The generator is not the one that the cache was made with"},
    {u"policy-version", "CMake 4 refuses code written for a very old CMake"},
    {u"cmake-version", "CMake is too old for the project or for the CUDA toolkit"},
    {u"bitness-mismatch", "A 32-bit build meets 64-bit libraries"},
    {u"cuda-vs-integration", "Visual Studio lacks CUDA's MSBuild files"},
    {u"cuda-host-compiler", "nvcc does not accept its host compiler"},
    {u"cuda-system-headers", "The C library's headers clash with CUDA's"},
    {u"cuda-mixed-toolkits", "Parts of two CUDA toolkits are in one build"},
    {u"cuda-arch", "nvcc cannot compile for a GPU architecture that was asked for"},
    {u"rocm-arch", "The AMD GPU target is unknown, invalid or not supported"},
    {u"stale-path", "The cache or a package names a path that no longer exists"},
    {u"compiler-not-found", "There is no compiler for a language that the project needs"},
    {u"conda-mixed", "A conda environment supplies part of a build that uses the system's compiler"},
    {u"compiler-broken", "The compiler cannot build a trivial program"},
    {u"download-failed", "A download or clone failed, or its hash is not the expected one"},
    {u"missing-submodule", "A folder of the sources is empty, as after a clone without submodules"},
    {u"cudnn-mismatch", "cuDNN's version cannot be read, or it is built for another CUDA"},
    {u"protobuf-mixed", "protoc and the Protobuf library come from different installations"},
    {u"python-mixed", "Python's interpreter, headers and library differ in version"},
    {u"mpi-mixed", "Parts of two MPI installations are in one build"},
    {u"version-too-old", "A package or compiler was found, but not in a version that will do"},
    {u"missing-target", "A target links another that nothing defines"},
    {u"missing-library", "A library or header that a target needs was not found"},
    {u"missing-program", "A program that the build runs was not found"},
    {u"missing-package", "A required package was not found"},
    {u"unused-variable", "An option was given that the project does not read"},
    {u"feature-disabled", "A feature was asked for and is off"},
    {u"fallback-used", "A preferred library was not found and another took its place"},
    {u"cache-reset", "CMake deleted its cache once, and other options with it"},
    {u"compiler-cache", "A compiler cache is asked for and absent, or stands in for the compiler"},
    {u"gpu-unused", "The machine has an NVIDIA driver but the build has no CUDA toolkit"},
    {u"toolkit-alias", "Two paths are one CUDA toolkit"},
    {u"cmake-error", "A CMake error that no other rule explains"},
    {u"build-failed", "A failed build step that no other rule explains"},
};

} // namespace

std::span<const Rule> allRules()
{
    return rules;
}

const Rule *findRule(QStringView id)
{
    const Rule *rule = std::ranges::find(rules, id, &Rule::id);
    return rule == std::end(rules) ? nullptr : rule;
}

} // namespace buildscope
