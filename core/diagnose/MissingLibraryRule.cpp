#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"
#include "core/readers/log/LinkerErrors.h"
#include "core/readers/log/NotFoundList.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// "nvinfer" for /opt/trt/libnvinfer.so.8, nvinfer.lib and NvInfer.h; "curl" for curl/curl.h.
QString packageOfFile(const QString &file)
{
    const QString stem = baseName(file).section(u'.', 0, 0);
    for (const QString &name : {stem, stem.section(u'_', 0, 0), file.section(u'/', 0, 0), file.section(u'/', 1, 1)}) {
        if (const KnownPackage *known = knownPackage(name))
            return known->name;
    }
    return stem.startsWith(u"lib") ? stem.mid(3) : stem;
}

QString packageOfVariable(const QString &variable, const Scene &scene)
{
    for (const Package &package : scene.worstPackages()) {
        if (package.variables.contains(variable) || package.notFound.contains(variable))
            return package.name;
    }
    return properName(readFindVariable({.name = variable}).stem.first());
}

QString neededTitle(const QString &name, const Scene &scene)
{
    const Package *package = packageNamed(scene, name);
    const bool isPartial = package && package->state == Presence::Found;
    return (isPartial ? tr("A part of %1 was not found, and the build needs it")
                      : tr("%1 was not found, and the build needs it"))
        .arg(name);
}

QString titleFor(const QString &package, const QStringList &libraries)
{
    const bool isNamed = std::ranges::any_of(
        libraries, [&](const QString &each) { return each.contains(package, Qt::CaseInsensitive); });
    return isNamed ? tr("The library %1 was not found").arg(libraries.first())
                   : tr("The library %1 of %2 was not found").arg(libraries.first(), package);
}

Diagnosis diagnoseNotFound(const QString &package, const QList<UsedVariable> &variables, const Scene &scene)
{
    Diagnosis missing(scene, neededTitle(package, scene));
    QStringList own;
    QStringList others;
    for (UsedVariable variable : variables) {
        if (packageOfVariable(variable.name, scene) != package) {
            others.append(variable.name);
            continue;
        }
        own.append(variable.name);
        variable.targets.removeDuplicates();
        missing
            .because(variable.targets.isEmpty()
                         ? tr("%1 is NOTFOUND and used as an include directory.").arg(variable.name)
                         : tr("%1 is NOTFOUND and linked by %2.").arg(variable.name, listed(variable.targets)))
            .seenAt(variable.origin)
            .aboutVariable(variable.name)
            .aboutNodes(variable.targets);
    }
    missing.because(tr("The file is not installed, or lies where CMake does not look."))
        .because(tr("The same error also names %1."), listed(others));
    return adviseProviding(missing, package, own.size() == 1 ? own.first() : QString())
        .fix(own.size() > 1 ? tr("Or set each of its variables by hand.") : QString());
}

/// One for each package in CMake's list of NOTFOUND variables.
Diagnoses diagnoseNotFoundVariables(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.says({u"they are set to NOTFOUND"}))
        return {};
    const QList<UsedVariable> variables = readNotFoundList(complaint.lines).mid(0, mostEvidence);
    QStringList packages;
    for (const UsedVariable &variable : variables)
        packages.append(packageOfVariable(variable.name, scene));
    packages.removeDuplicates();
    Diagnoses diagnoses;
    for (const QString &package : packages)
        diagnoses.append(diagnoseNotFound(package, variables, scene));
    return diagnoses;
}

Diagnosis diagnoseUnlinkable(const Complaint &complaint, const Scene &scene, const QStringList &libraries)
{
    const QString package = packageOfFile(libraries.first());
    Diagnosis missing(scene, titleFor(package, libraries));
    missing.because(tr("The linker cannot find %1.").arg(listed(libraries, 8)))
        .because(tr("The target is %1."), complaint.target)
        .because(tr("The project links it by its bare name, so it has to lie in one of the linker's folders."))
        .aboutNodes(libraries);
    return adviseProviding(missing, package)
        .fix(tr("The linker also searches LIBRARY_PATH, and the folders that -L names in CMAKE_EXE_LINKER_FLAGS."))
        .command(u"export LIBRARY_PATH=%1:$LIBRARY_PATH"_s.arg(shellQuoted(u"/path/to/%1/lib"_s.arg(package))));
}

Diagnosis diagnoseAbsentFile(const Scene &scene, const QString &file)
{
    const QString package = packageOfFile(file);
    Diagnosis missing(scene, titleFor(package, {baseName(file)}));
    missing.because(tr("A target links %1, which does not exist and which nothing builds.").arg(file))
        .because(tr("Either it is not installed, or the path was written for another machine or version."))
        .aboutNodes({file});
    return adviseProviding(missing, package);
}

QString missingHeader(const Complaint &complaint)
{
    for (const QString &file :
         {valueBefore(complaint.text, u": No such file"), valueBefore(complaint.text, u" file not found"),
          valueAfter(complaint.text, {u"Cannot open include file:", u"fatal error:"})}) {
        if (endsWithAny(file, {u".h", u".hpp", u".cuh", u".hh"}) || file.startsWith(u"Eigen/"))
            return file;
    }
    return {};
}

Explanation diagnoseFailedSearch(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.says({u"using the following names:", u"using the following files:"}))
        return {};
    const QString variable = valueAfter(complaint.text, u"Could not find");
    const QString names = complaint.text.section(u':', 1).trimmed();
    const QString package = packageOfFile(names.section(u',', 0, 0));
    const bool isLibrary =
        complaint.stack.isEmpty()
            ? containsAny(variable, {u"LIB", u"INCLUDE"}, Qt::CaseInsensitive) || isKnownLibrary(package)
            : complaint.stack.first().command.compare(u"find_program", Qt::CaseInsensitive) != 0;
    if (!isLibrary)
        return {};
    Diagnosis missing(scene, titleFor(package, {names.section(u',', 0, 0)}));
    missing.because(tr("The project requires %1, and looked for %2.").arg(variable, names)).aboutVariable(variable);
    return adviseProviding(missing, package, variable);
}

} // namespace

Explanation explainMissingLibrary(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (const Diagnoses packages = diagnoseNotFoundVariables(complaint, scene); !packages.isEmpty())
        return packages.first();
    if (const QStringList libraries = librariesNotFoundIn(text); !libraries.isEmpty())
        return diagnoseUnlinkable(complaint, scene, libraries);
    for (const QString &file :
         {valueAfter(text, {u"No rule to make target", u"ld: cannot find"}), valueBefore(text, u", needed by")}) {
        if (endsWithAny(file, {u".a", u".so", u".lib", u".dylib", u"-NOTFOUND"}) || file.contains(u".so."))
            return diagnoseAbsentFile(scene, file);
    }
    // Python without its headers is a package that lacks its development half.
    if (const QString header = missingHeader(complaint); !header.isEmpty() && header != u"Python.h") {
        const QString package = packageOfFile(header);
        Diagnosis missing(scene, tr("The header %1 was not found").arg(header));
        missing.because(tr("The compiler says: %1").arg(quoted(complaint.reason().text)))
            .guessed(!knownPackage(package));
        return adviseProviding(missing, package);
    }
    return diagnoseFailedSearch(complaint, scene);
}

Diagnoses inspectMissingLibraries(const Scene &scene)
{
    Diagnoses diagnoses;
    // An error has one explanation, so the further packages that it lists are added here.
    for (const Complaint &failure : scene.failures())
        diagnoses += diagnoseNotFoundVariables(failure, scene).mid(1);
    for (const Package &package : scene.worstPackages()) {
        if (package.impact != Impact::Blocking || package.nodes.isEmpty() || !scene.failures().isEmpty())
            continue;
        Diagnosis missing(scene, neededTitle(package.name, scene));
        missing.because(package.reason)
            .because(tr("The targets that link it: %1."), listed(package.neededBy))
            .because(tr("Others need it through them: %1."), listed(package.neededThrough))
            .seenAt(package.evidence)
            .aboutNodes(package.neededBy);
        diagnoses.append(adviseProviding(missing, package.name, package.notFound.value(0)));
    }
    return diagnoses;
}

} // namespace buildscope::rules
