#include "core/assemble/toolchain/CudaRoutes.h"

#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/ForeignPath.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <utility>

namespace buildscope::toolchain {
namespace {

void addLanguageRoute(Tool &tool, const ToolchainIndex &index, const Tool &language)
{
    if (language.state != Presence::Found)
        return;
    // When Clang compiles CUDA, the compiler's version is Clang's.
    const QString version = language.vendor == u"Clang"
                                ? index.described(u"CMAKE_CUDA_COMPILER_TOOLKIT_VERSION"_s).value
                                : language.version;
    tool.parts.append(
        {Role::CudaLanguage, u"CMAKE_CUDA_COMPILER"_s, language.path, version, {}, language.evidence.value(0)});
}

void addModuleRoute(Tool &tool, Role role, const Search &search, const Clue &place, const Clue &cachedVersion)
{
    if (search.hasFailed() || (!search && !place))
        return;
    const Clue where = firstOf({search.locationClue(), place});
    const Clue version = firstOf({cachedVersion, search.versionClue()});
    const bool isRoot = role == Role::CudaLegacy && !baseName(where.value).startsWith(u"nvcc");
    tool.parts.append({role,
                       role == Role::CudaToolkit ? u"CUDAToolkit_ROOT"_s : u"CUDA_TOOLKIT_ROOT_DIR"_s,
                       isRoot ? where.value : installationOf(where.value),
                       version.value,
                       {},
                       firstOf({version, where, {{}, search.name, search.origin}}).origin});
}

/// A root that was given but holds no nvcc is no toolkit. FindCUDA always caches its search for nvcc, so a cache
/// without that entry is an excerpt, in which other signs have to do.
Clue legacyPlace(const ToolchainIndex &index)
{
    const Clue nvcc = index.setting({u"CUDA_NVCC_EXECUTABLE"});
    const Clue runtime = index.setting({u"CUDA_CUDART_LIBRARY", u"CUDA_TOOLKIT_INCLUDE"});
    const Variable *root = index.build().variables.find(u"CUDA_TOOLKIT_ROOT_DIR"_s);
    const bool isRootInUse = root && root->type == VariableType::Path && !runtime.isFailure()
                             && (runtime || switchesFor(index, {u"CUDA"}).isAskedFor());
    const bool hasToolkit =
        nvcc || (!nvcc.isFailure() && (isRootInUse || index.build().variables.find(u"CUDA_VERSION"_s)));
    return hasToolkit ? firstOf({index.setting({u"CUDA_TOOLKIT_ROOT_DIR"}), nvcc}) : Clue{};
}

Clue nvccOf(const ToolPart &part, const ToolchainIndex &index)
{
    if (part.role == Role::CudaLanguage)
        return pathOf(part);
    const QStringView key = part.role == Role::CudaToolkit ? u"CUDATOOLKIT_NVCC_EXECUTABLE" : u"CUDA_NVCC_EXECUTABLE";
    return firstOf({index.setting({key}), pathOf(part)});
}

void takeCudaVersion(Tool &tool, const ToolchainIndex &index)
{
    const ToolPart &first = tool.parts.first();
    const auto rootOf = [](const ToolPart &part) {
        return part.role == Role::CudaLanguage ? installationOf(part.path) : normalPath(part.path);
    };
    for (const ToolPart &part : std::as_const(tool.parts)) {
        if (first.path.isEmpty() || rootOf(part) == rootOf(first))
            takeVersion(tool, {{}, part.version, part.origin});
    }
    takeVersion(tool, index.announcedVersion(u"CUDA"));
    guessVersion(tool, pathOf(first), u"cuda");
    for (const ToolPart &part : std::as_const(tool.parts))
        takeVersion(tool, {{}, part.version, part.origin}, Certainty::Inferred);
}

QString routeName(Role role)
{
    if (role == Role::CudaLanguage)
        return tr("CUDA language");
    return role == Role::CudaToolkit ? u"FindCUDAToolkit"_s : u"FindCUDA"_s;
}

} // namespace

void addCudaRoutes(Tool &tool, const ToolchainIndex &index, const Tool &language)
{
    addLanguageRoute(tool, index, language);
    addModuleRoute(tool, Role::CudaToolkit, index.search({u"CUDATOOLKIT"}),
                   index.setting({u"CUDATOOLKIT_NVCC_EXECUTABLE", u"CUDATOOLKIT_BIN_DIR", u"CUDA_CUDART"}), {});
    const Variable *legacyVersion = index.build().variables.find(u"CUDA_VERSION"_s);
    addModuleRoute(tool, Role::CudaLegacy, index.search({u"CUDA"}), legacyPlace(index),
                   legacyVersion ? Clue{{}, legacyVersion->value, legacyVersion->origin} : Clue{});
    keepLatestParts(tool, index);
    if (tool.parts.isEmpty())
        return;

    takeCudaVersion(tool, index);
    for (const ToolPart &part : QList(tool.parts))
        takePath(tool, nvccOf(part, index));
    for (ToolPart &part : tool.parts) {
        if (part.version.isEmpty())
            part.version = versionAfter(part.path, u"cuda");
    }
}

void addRouteDetails(Tool &tool)
{
    QStringList agreeing;
    for (const ToolPart &part : QList(tool.parts)) {
        if (!areDifferentReleases(part.version, tool.version)) {
            agreeing.append(routeName(part.role));
            cite(tool, part.origin);
        } else {
            addWords(tool, routeName(part.role),
                     {{}, tr("another toolkit, %1 in %2").arg(part.version, part.path), part.origin},
                     Presence::Missing);
        }
    }
    addWords(tool, tr("Through"), {{}, agreeing.join(u", "), tool.parts.value(0).origin});
}

} // namespace buildscope::toolchain
