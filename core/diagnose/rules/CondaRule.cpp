#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Installations.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// Builds take these from conda on purpose, and the system has no copy for them to clash with.
bool isMeantToComeFromConda(const QString &path)
{
    return containsAny(
        path, {u"python", u"site-packages", u"libmkl", u"libiomp", u"libmagma", u"/libcu", u"/libnv", u"libnccl"});
}

/// These come from the system in any build.
bool isBasicLibrary(const QString &path)
{
    return startsWithAny(baseName(path), {u"libm.", u"libc.", u"libdl.", u"librt.", u"libpthread.", u"libutil.",
                                          u"libcu", u"libnv", u"libnccl", u"libGL", u"libEGL", u"libOpenGL",
                                          u"libOpenCL", u"libX", u"libpython", u"libgcc", u"libgomp"});
}

bool isSharedLibrary(const QString &path)
{
    return endsWithAny(path, {u".so", u".dylib"}) || path.contains(u".so.");
}

/// The shared libraries that the searches found, each with the line that says so.
QList<LocatedText> foundLibraries(const RunContext &context)
{
    QList<LocatedText> libraries;
    for (const Variable &variable : context.build().variables) {
        if (variable.type == VariableType::FilePath && isSharedLibrary(variable.value))
            libraries.append({variable.value, variable.origin});
    }
    for (const LoggedPackage &package : context.run().packages) {
        if (const QString first = package.location.section(u';', 0, 0); package.found && isSharedLibrary(first))
            libraries.append({first, package.origin});
    }
    return libraries;
}

Explanation diagnoseLibraries(const RunContext &context)
{
    const QList<LocatedText> libraries = foundLibraries(context);
    const auto system = std::ranges::find_if(
        libraries, [](const LocatedText &each) { return isInSystem(each.text) && !isBasicLibrary(each.text); });
    const auto conda = std::ranges::find_if(libraries, [&](const LocatedText &each) {
        return context.isInConda(each.text) && !isMeantToComeFromConda(each.text);
    });
    if (system == libraries.end() || conda == libraries.end())
        return {};
    return diagnoseConda(context, conda->text,
                         tr("CMake took %1 from the environment and %2 from the system. Each brings its own "
                            "dependencies, which can clash when linking or running.")
                             .arg(conda->text, system->text))
        .ranked(Severity::Warning)
        .guessed()
        .seenAt({conda->origin, system->origin});
}

} // namespace

Diagnosis diagnoseConda(const RunContext &context, const QString &path, const QString &cause)
{
    const QString environment = installPrefix(path);
    const QString compiler = context.hostCompiler().path;
    Diagnosis mixed(context, tr("The conda environment %1 is mixed with the system").arg(baseName(environment)));
    mixed.underRule(u"conda-mixed"_s)
        .keyed({})
        .because(cause)
        .because(tr("The environment is %1."), environment)
        .because(tr("The compiler is %1."), compiler);
    if (context.isInConda(compiler)) {
        return mixed.advise(tr("Install the system's libraries into the environment too, so that all come from it."))
            .extend(u"CMAKE_PREFIX_PATH"_s, environment)
            .afresh();
    }
    return mixed
        .advise(tr(
            "Leave conda with “conda deactivate”, check that none of its folders remains in PATH, and configure afresh."))
        .extend(u"CMAKE_IGNORE_PREFIX_PATH"_s, environment)
        .afresh()
        .advise(tr("If the result has to run in the environment, install its compilers and every library there."));
}

Explanation refineCondaLinker(const Occurrence &failure)
{
    return diagnoseConda(failure.context, failure[u"linker"],
                         tr("The system's compiler ran conda's linker, compiler_compat/ld, which does not fit the "
                            "system's libraries: %1")
                             .arg(failure.quote()));
}

Explanation refineHiddenLibrary(const Occurrence &hidden)
{
    const RunContext &context = hidden.context;
    if (!context.isInConda(hidden[u"hider"]) || !isInSystem(hidden[u"folder"]))
        return {};
    QStringList libraries;
    for (const Fact &fact : hidden.diagnostic.factsOf(hidden.fact.kind))
        libraries.append(fact[u"library"]);
    return diagnoseConda(context, hidden[u"hider"],
                         tr("The environment's folder is on the search path, so its copies of %1 hide the system's, "
                            "which the rest of the build uses.")
                             .arg(listed(libraries)))
        .aboutNodes({hidden.diagnostic.value(u"search-path-unsafe", u"target")});
}

Diagnoses inspectConda(const RunContext &context)
{
    return diagnosesOf(diagnoseLibraries(context));
}

} // namespace buildscope::rules
