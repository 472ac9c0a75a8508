#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Dependencies.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/Installations.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"
#include "core/remedy/Installing.h"

#include <QHash>

#include <algorithm>

namespace buildscope::rules {
namespace {

/// The conda environment whose folder the log shows on a search path.
QString condaFolderOf(const RunContext &context)
{
    for (const Fact &hidden : context.factsOf(u"library-hidden")) {
        if (context.isInConda(hidden[u"hider"]))
            return hidden[u"hider"];
    }
    const auto package = std::ranges::find_if(
        context.run().packages, [&](const LoggedPackage &each) { return context.isInConda(each.location); });
    return package == context.run().packages.end() ? QString() : installPrefix(package->location) + u"/lib"_s;
}

/// Where the configure found a library of this name, in any version.
QString linkedCopyOf(const QString &library, const RunContext &context)
{
    QStringList paths;
    for (const LoggedPackage &package : context.run().packages)
        paths += package.location.split(u';');
    for (const Variable &variable : context.build().variables)
        paths.append(variable.value);
    const auto path = std::ranges::find_if(paths, [&](const QString &each) {
        return isAbsolutePath(each) && isLibraryFile(each) && libraryStem(each) == libraryStem(library);
    });
    return path == paths.end() ? QString() : *path;
}

Diagnosis diagnoseShadowed(const Occurrence &occurrence, const QString &victim, const QString &winner,
                           const QString &lacking)
{
    const RunContext &context = occurrence.context;
    const QString conda = context.isInConda(winner) ? parentFolder(winner) : condaFolderOf(context);
    Diagnosis shadowed(context, tr("Another copy of a library hides the one that has %1").arg(lacking));
    shadowed.underRule(u"library-shadowed"_s)
        .keyed({lacking})
        .because(tr("%1 was built against another copy than the one that is found first."), victim)
        .because(tr("The copy that wins is %1."), winner)
        .because(tr("A conda environment has its own libraries in %1."), conda)
        .guessed(conda.isEmpty() && winner.isEmpty());
    if (conda.isEmpty())
        return shadowed.advise(tr(
            "Find the second copy with ldd, often in a conda environment or in /usr/local/lib. Take its folder off LD_LIBRARY_PATH and PATH, and configure with a fresh cache."));
    if (winner.contains(u"libstdc++"))
        shadowed.advise(tr("Update the environment's C++ library."))
            .run({u"conda"_s, u"install"_s, u"-p"_s, installPrefix(conda), u"-c"_s, u"conda-forge"_s,
                  u"libstdcxx-ng"_s});
    return shadowed
        .advise(tr(
            "Leave conda with “conda deactivate”, take its folders off PATH and LD_LIBRARY_PATH, and configure afresh."))
        .extend(u"CMAKE_IGNORE_PREFIX_PATH"_s, installPrefix(conda))
        .afresh();
}

} // namespace

Diagnosis diagnoseSymbolVersion(const Occurrence &occurrence, const QString &user, const QString &version,
                                const QString &library)
{
    const RunContext &context = occurrence.context;
    const bool isGlibc = version.startsWith(u"GLIBC_");
    const bool isRuntime = isGlibc || startsWithAny(version, {u"GLIBCXX_", u"CXXABI_", u"GCC_"});
    const bool hasCondaCopy = library.isEmpty() ? !isGlibc && isInSystem(user) && !condaFolderOf(context).isEmpty()
                                                : context.isInConda(library);
    if (!isRuntime || hasCondaCopy || version == u"GLIBC_PRIVATE")
        return diagnoseShadowed(occurrence, user, library, version);
    Diagnosis old(context, tr("%1 needs %2, which this system's %3 is too old for")
                               .arg(user.isEmpty() ? tr("A library") : baseName(user), version,
                                    isGlibc ? u"glibc"_s : u"libstdc++"_s));
    old.underRule(u"runtime-too-old"_s)
        .keyed({version})
        .because(tr("It was built on a newer system, or with a newer compiler, than the one that it is used with."))
        .because(tr("The library in use is %1."), library);
    if (!isGlibc)
        old.advise(
            tr("Install a newer libstdc++, or put the one of the compiler that built it first on LD_LIBRARY_PATH."));
    return old.advise(tr(
        "Build it on the oldest system that must run it, or use it on a newer one. glibc itself cannot be replaced."));
}

Explanation refineMissingSymbolVersion(const Occurrence &version)
{
    return diagnoseSymbolVersion(version, version[u"user"], version[u"version"], version[u"library"])
        .because(tr("The loader says: %1"), version.quote());
}

Explanation refineUnloadedLibrary(const Occurrence &load)
{
    const RunContext &context = load.context;
    const QString library = baseName(load[u"library"]);
    const QString linked = linkedCopyOf(library, context);
    const QString place = context.build().disk.installedAt.value(library, linked);
    const KnownPackage *known = knownPackage(libraryStem(library).section(u'_', 0, 0));
    const bool isApple = library.endsWith(u".dylib");
    Diagnosis missing = load.described().keyed({library});
    missing.because(tr("It belongs to %1."), known ? known->name : QString())
        .because(tr("The build linked %1."), linked);
    const QString folder = place.isEmpty() ? placeholderFor(u"the/library/folder"_s) : parentFolder(place);
    if (!context.factsOf(u"run-path-cleared").isEmpty()) {
        missing.because(tr("Installing removed the run path with which the program works in the build folder."))
            .advise(tr("Give the installed program a run path, and install again."))
            .extend(u"CMAKE_INSTALL_RPATH"_s, folder);
    }
    missing.advise(tr("If it is installed, put its folder on the loader's path."))
        .run(Command{{}, {{isApple ? u"DYLD_LIBRARY_PATH"_s : u"LD_LIBRARY_PATH"_s, folder, u':'}}});
    if (known && place.isEmpty())
        missing.advise(adviceToInstall(known->name, context, false));
    return missing.advise(tr(
        "If only another version is there, install the one with exactly this name, or rebuild against the one that you have."));
}

Explanation refineUnloadedSymbol(const Occurrence &load)
{
    const QString symbol = demangled(load[u"symbol"]);
    const QString file = load[u"file"];
    if (!load[u"version"].isEmpty() || symbol.contains(u"nvJitLink"))
        return diagnoseShadowed(load, file, {}, symbol.section(u'(', 0, 0))
            .because(tr("The loader says: %1"), load.quote());
    const std::optional<SymbolOwner> owner = ownerOfSymbol(symbol.section(u'(', 0, 0).section(u' ', -1));
    const QString package = owner ? owner->package : QString();
    const Package *found = load.context.package(package);
    Diagnosis undefined(load.context, tr("%1 cannot be loaded, because nothing defines %2")
                                          .arg(file.isEmpty() ? tr("A library") : baseName(file),
                                               elided(symbol.section(u'(', 0, 0), 80)));
    undefined.keyed({baseName(file), symbol})
        .because(tr("The symbol is %1.").arg(elided(symbol, 300)))
        .because(tr("It belongs to %1."), package)
        .because(tr(
            "Either the file was built against another version of that library, or the library was never linked to it, which the linker allows in a shared library."))
        .because(symbol.contains(u"__cxx11") || symbol.contains(u"std::string")
                     ? tr("The symbol takes a string, so the two may also differ in _GLIBCXX_USE_CXX11_ABI.")
                     : QString())
        .aboutPackage(package);
    if (found && !buildEnvironmentOf(found->location).isEmpty())
        undefined.because(
            tr("It was built against the %1 in pip's temporary environment, not the installed one.").arg(package));
    const QString library = package.isEmpty() ? tr("libraries") : package;
    return undefined
        .advise(
            tr("Delete its build folder and build it again against the installed %1. With pip, pass --no-build-isolation and --no-cache-dir.")
                .arg(library))
        .advise(
            owner && !owner->link.isEmpty()
                ? tr("If it was just built here, add %1 to its target_link_libraries.").arg(owner->link)
                : tr("If it was just built here, add the source file or the library that defines the symbol to its target."));
}

Explanation refineMissingKernelImage(const Occurrence &launch)
{
    const RunContext &context = launch.context;
    const bool isAmd = launch[u"vendor"] == u"AMD";
    const QString gpu = context.factValue(u"gpu-named", u"architecture").remove(u'.');
    QStringList architectures = context.tool(isAmd ? u"rocm" : QStringView(u"cuda")).architectures;
    Diagnosis missing = launch.described();
    missing.because(tr("The GPU's architecture is %1."), gpu)
        .because(tr("The build compiled for %1."), listed(architectures, 8))
        .aboutTool(isAmd ? u"rocm"_s : u"cuda"_s);
    missing.advise(
        isAmd
            ? tr("Add the GPU's gfx name, which rocminfo prints, to GPU_TARGETS and CMAKE_HIP_ARCHITECTURES, and build again.")
            : tr("Add the GPU's compute capability to CMAKE_CUDA_ARCHITECTURES, or to TORCH_CUDA_ARCH_LIST for PyTorch, and build again."));
    if (!gpu.isEmpty()) {
        architectures.removeAll(u"native"_s);
        missing.set(isAmd ? u"GPU_TARGETS"_s : u"CMAKE_CUDA_ARCHITECTURES"_s, (architectures << gpu).join(u';'));
    }
    return launch[u"advice"].isEmpty() ? missing : missing.advise(launch[u"advice"]);
}

Explanation refineOldDriver(const Occurrence &start)
{
    const RunContext &context = start.context;
    const int cuda = versionOf(context.cudaVersion()).majorVersion();
    const QString needed = QHash<int, QString>{{11, u"450"_s}, {12, u"525"_s}, {13, u"580"_s}}.value(cuda);
    const int coded = start[u"coded"].toInt();
    const QString supported =
        coded > 0 ? u"%1.%2"_s.arg(coded / 1000).arg(coded % 1000 / 10) : context.factValue(u"driver-named", u"cuda");
    return start.templated()
        .because(needed.isEmpty() ? QString() : tr("CUDA %1 needs driver %2 or newer.").arg(cuda).arg(needed))
        .because(tr("The driver is %1."), context.factValue(u"driver-named", u"driver"))
        .because(tr("It supports CUDA up to %1."), supported);
}

} // namespace buildscope::rules
