#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnoseConda(const Scene &scene, const QString &path, const QString &cause)
{
    const QString environment = installPrefix(path);
    const QString compiler = scene.hostCompiler().path;
    Diagnosis mixed(scene, tr("The conda environment %1 is mixed with the system").arg(baseName(environment)));
    mixed.because(cause)
        .because(tr("The environment is %1."), environment)
        .because(tr("The compiler is %1."), compiler);
    if (isInConda(compiler))
        return mixed.fix(tr("Install the system's libraries into the environment too, so that all come from it."))
            .configureAfresh({{u"CMAKE_PREFIX_PATH"_s, environment}});
    return mixed
        .fix(tr(
            "Leave conda, check that none of its folders remains in PATH, and configure again. Or stay in it, and install "
            "its compilers and every library there."))
        .command(u"conda deactivate"_s)
        .configureAfresh({{u"CMAKE_IGNORE_PREFIX_PATH"_s, environment}});
}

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
QList<LocatedText> foundLibraries(const Scene &scene)
{
    QList<LocatedText> libraries;
    for (const Variable &variable : scene.build().variables) {
        if (variable.type == VariableType::FilePath && isSharedLibrary(variable.value))
            libraries.append({variable.value, variable.origin});
    }
    for (const LoggedPackage &package : scene.run().packages) {
        if (const QString first = package.location.section(u';', 0, 0); package.found && isSharedLibrary(first))
            libraries.append({first, package.origin});
    }
    return libraries;
}

Explanation diagnoseLibraries(const Scene &scene)
{
    const QList<LocatedText> libraries = foundLibraries(scene);
    const auto system = std::ranges::find_if(
        libraries, [](const LocatedText &each) { return isInSystem(each.text) && !isBasicLibrary(each.text); });
    const auto conda = std::ranges::find_if(
        libraries, [](const LocatedText &each) { return isInConda(each.text) && !isMeantToComeFromConda(each.text); });
    if (system == libraries.end() || conda == libraries.end())
        return {};
    return diagnoseConda(scene, conda->text,
                         tr("CMake took %1 from the environment and %2 from the system. Each brings its own "
                            "dependencies, which can clash when linking or running.")
                             .arg(conda->text, system->text))
        .ranked(Severity::Warning)
        .guessed()
        .seenAt({conda->origin, system->origin});
}

} // namespace

Explanation explainCondaMixed(const Complaint &complaint, const Scene &scene)
{
    const bool hides = complaint.says({u"safe runtime search path", u"safe linker search path", u"may be hidden by"});
    if (!hides && !complaint.says({u"compiler_compat", u"undefined reference", u"GLIBCXX_", u"no version information"}))
        return {};
    const QStringList paths = pathsIn(complaint.text);
    const auto conda = std::ranges::find_if(
        paths, [](const QString &path) { return isInConda(path) || path.contains(u"/compiler_compat"); });
    if (conda == paths.end())
        return {};
    if (conda->contains(u"/compiler_compat")) {
        return diagnoseConda(scene, *conda,
                             tr("The system's compiler ran conda's linker, compiler_compat/ld, which does not fit the "
                                "system's libraries: %1")
                                 .arg(quoted(complaint.reason().text)));
    }
    if (std::ranges::none_of(paths, isInSystem))
        return {};
    if (!hides) {
        return diagnoseConda(
                   scene, *conda,
                   tr("A library from the environment does not fit the system's: %1").arg(quoted(complaint.text)))
            .guessed();
    }
    return diagnoseConda(scene, *conda,
                         tr("The environment's folder is on the search path, so its copies of %1 hide the system's, "
                            "which the rest of the build uses.")
                             .arg(listed(valuesAfter(complaint.text, {u"library ["}))))
        .aboutNodes({valueAfter(complaint.text, u"for target")});
}

Diagnoses inspectConda(const Scene &scene)
{
    const Diagnoses warned = explainWarnings(scene, explainCondaMixed);
    return warned.isEmpty() ? diagnosesOf(diagnoseLibraries(scene)) : warned;
}

} // namespace buildscope::rules
