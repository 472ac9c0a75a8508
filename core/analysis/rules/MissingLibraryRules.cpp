#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/Phrases.h"
#include "core/analysis/rules/Remedies.h"
#include "core/assemble/packages/FindVariable.h"
#include "core/assemble/packages/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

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

QString titleFor(const QString &package, const QStringList &libraries)
{
    const bool isNamed = std::ranges::any_of(
        libraries, [&](const QString &each) { return each.contains(package, Qt::CaseInsensitive); });
    return isNamed ? tr("The library %1 was not found").arg(libraries.first())
                   : tr("The library %1 of %2 was not found").arg(libraries.first(), package);
}

Diagnosis diagnoseNotFoundVariables(const Complaint &complaint, const Scene &scene)
{
    QStringList variables;
    for (const LogLine &line : complaint.lines) {
        const QString text = line.text.trimmed().remove(u" (ADVANCED)"_s);
        // An include folder's variable can come with a folder before it.
        if (!text.contains(u' ') && !text.endsWith(u':') && !text.endsWith(u'.'))
            variables.append(baseName(text));
    }
    variables.removeDuplicates();
    const QString first = variables.value(0, u"LIBRARY"_s);
    const QString package = packageOfVariable(first, scene);
    const QStringList targets = valuesAfter(complaint.text, {u"linked by target"});
    Diagnosis missing(scene, tr("%1 was not found, and the build needs it").arg(package));
    missing.because(tr("The search left NOTFOUND in %1."), listed(variables, 8))
        .because(tr("The targets that link it: %1."), listed(targets))
        .because(complaint.says({u"used as include directory"}) ? tr("It is used as an include directory.") : QString())
        .because(tr("Either it is not installed, or it was unpacked where CMake does not look."))
        .seenAt(complaint.origin)
        .aboutNodes(targets);
    for (const QString &variable : variables.mid(0, mostEvidence))
        missing.aboutVariable(variable).aboutPackage(packageOfVariable(variable, scene));
    return adviseProviding(missing, package, variables.size() == 1 ? first : QString())
        .fix(variables.size() > 1 ? tr("Or set each of those variables by hand.") : QString());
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
          valueAfter(complaint.text, u"Cannot open include file:")}) {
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
    const KnownPackage *known = knownPackage(package);
    const bool isLibrary = complaint.stack.isEmpty()
                               ? containsAny(variable, {u"LIB", u"INCLUDE"}, Qt::CaseInsensitive)
                                     || (known && known->role == KnownPackage::Role::Library)
                               : complaint.stack.first().command.compare(u"find_program", Qt::CaseInsensitive) != 0;
    if (!isLibrary)
        return {};
    Diagnosis missing(scene, titleFor(package, {names.section(u',', 0, 0)}));
    missing.because(tr("The project requires %1, and looked for %2.").arg(variable, names)).aboutVariable(variable);
    return adviseProviding(missing, package, variable);
}

Diagnosis diagnoseNvToolsExt(Diagnosis missing, const Complaint &complaint)
{
    const QString asker = complaint.dependency().isEmpty() ? tr("the project") : complaint.dependency();
    return missing.because(tr("CUDA 12.9 removed that library in favour of the header-only CUDA::nvtx3."))
        .because(tr("This is CUDA %1."), missing.scene().cudaVersion())
        .aboutTool(u"cuda"_s)
        .fix(tr("Move to a newer release of %1, or use CUDA 12.8 or older. Or define the target before it is used: "
                "add_library(CUDA::nvToolsExt INTERFACE IMPORTED), then target_link_libraries(CUDA::nvToolsExt "
                "INTERFACE CUDA::nvtx3).")
                 .arg(asker));
}

} // namespace

Explanation explainMissingTarget(const Complaint &complaint, const Scene &scene)
{
    const QString linked = valueAfter(complaint.text, {u"cannot find -l", u"unable to find library -l"});
    const QString target = complaint.says({u"but the target was not found"})
                               ? valueBefore(complaint.text, u"but the target was not found")
                               : (linked.contains(u"::") ? linked : QString());
    if (target.isEmpty())
        return {};
    const QString user = complaint.isStep ? complaint.target : valueAfter(complaint.text, {u"Target", u"of target"});
    Diagnosis missing(scene, tr("The target %1 is linked, but nothing defines it").arg(target));
    missing.because(tr("It is linked by %1."), user).aboutNodes({target, user});
    if (target.endsWith(u"nvToolsExt"))
        return diagnoseNvToolsExt(missing, complaint);

    const QString package = target.section(u"::"_s, 0, 0);
    const Package *searched = packageNamed(scene, package);
    if (searched && searched->state == Presence::Found) {
        return missing
            .because(tr("%1 was found, but this installation does not define the target: its version differs, or a "
                        "component is missing or was not asked for.")
                         .arg((searched->name + u' ' + searched->version).trimmed()))
            .aboutPackage(package)
            .fix(tr("Install the missing component, or the version of %1 that the project was written for, and check "
                    "the components in its find_package call.")
                     .arg(searched->name));
    }
    missing
        .because(searched ? tr("It belongs to %1, which was not found.").arg(searched->name)
                          : tr("It would come from find_package(%1), which failed or was never called.").arg(package))
        .seenAt(complaint.origin)
        .seenAt(searched ? searched->evidence : Evidence());
    return adviseProviding(missing, package);
}

Explanation explainMissingLibrary(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (complaint.says({u"they are set to NOTFOUND"}))
        return diagnoseNotFoundVariables(complaint, scene);
    QStringList libraries =
        valuesAfter(text, {u"cannot find -l", u"unable to find library -l", u"library not found for -l", u"ld: library",
                           u"LNK1181: cannot open input file"});
    libraries += valuesAfter(text, {u"LNK1104: cannot open file"}).filter(u".lib"_s);
    libraries.removeAll(u"not"_s);
    if (!libraries.isEmpty())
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
    for (const Package &package : scene.worstPackages()) {
        if (package.impact != Impact::Blocking || package.nodes.isEmpty() || !scene.failures().isEmpty())
            continue;
        Diagnosis missing(scene, tr("%1 was not found, and the build needs it").arg(package.name));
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
