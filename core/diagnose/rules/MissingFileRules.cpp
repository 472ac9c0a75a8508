#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/FileNames.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

using Search = Need::Search;

/// "TensorRT" for /opt/trt/libnvinfer.so.8 and nvinfer.lib. An unknown library stands for itself.
QString packageOfLibrary(const QString &file)
{
    const QString stem = baseName(file).section(u'.', 0, 0);
    for (const QString &name : {stem, stem.section(u'_', 0, 0)}) {
        if (const KnownPackage *known = knownPackage(name))
            return known->name;
    }
    return stem.startsWith(u"lib") ? stem.mid(3) : stem;
}

QString packageOfVariable(const QString &variable, const RunContext &context)
{
    for (const Package &package : context.worstPackages()) {
        if (package.variables.contains(variable) || package.notFound.contains(variable))
            return package.name;
    }
    return properName(readFindVariable({.name = variable}).stem.first());
}

Diagnosis diagnoseNeeded(const RunContext &context, const QString &name)
{
    const Package *package = context.package(name);
    const bool isPartial = package && package->state == Presence::Found;
    return Diagnosis(context, (isPartial ? tr("A part of %1 was not found, and the build needs it")
                                         : tr("%1 was not found, and the build needs it"))
                                  .arg(name))
        .keyed({name});
}

Diagnosis diagnoseLibrary(const RunContext &context, const QString &library)
{
    const QString package = packageOfLibrary(library);
    return Diagnosis(context, library.contains(package, Qt::CaseInsensitive)
                                  ? tr("The library %1 was not found").arg(library)
                                  : tr("The library %1 of %2 was not found").arg(library, package))
        .underRule(u"missing-library"_s)
        .keyed({library});
}

} // namespace

Diagnosis diagnoseMissingProgram(const RunContext &context, const QString &program, const QString &variable)
{
    Need need{program, Search::Shell, variable, program.toLower()};
    return Diagnosis(context, tr("The program %1 was not found").arg(program))
        .underRule(u"missing-program"_s)
        .keyed({program.toLower()})
        .aboutVariable(variable)
        .provide(need);
}

Explanation refineMissingCommand(const Occurrence &command)
{
    const QString program = command[u"program"];
    if (Explanation gone = isAbsolutePath(program) ? diagnoseGoneResult(command.context, program) : Explanation())
        return gone;
    const QString variable = notFoundVariableIn(program);
    const QString name = variable.isEmpty() ? baseName(program) : variable.section(u'_', 0, 0).toLower();
    return diagnoseMissingProgram(command.context, name, variable)
        .because(tr("The build runs %1, and there is no such command.").arg(program));
}

Explanation refineFailedFileSearch(const Occurrence &search)
{
    const QString variable = search[u"variable"];
    const QString first = search[u"names"].section(u',', 0, 0);
    const QString cause = tr("The project requires %1, and looked for %2.").arg(variable, search[u"names"]);
    const QString command = search.diagnostic.stack.value(0).command.toLower();
    const bool isFile = containsAny(variable, {u"LIB", u"INCLUDE"}, Qt::CaseInsensitive) || isKnownLibrary(first);
    if (command.isEmpty() ? !isFile : command == u"find_program")
        return diagnoseMissingProgram(search.context, first, variable).because(cause);
    const KnownPackage *owner = isHeaderFile(first) ? packageOfHeader(first) : nullptr;
    Diagnosis missing = isHeaderFile(first) ? Diagnosis(search.context, tr("The header %1 was not found").arg(first))
                                            : diagnoseLibrary(search.context, first);
    return missing.because(cause).aboutVariable(variable).provide(
        {owner ? owner->name : packageOfLibrary(first), Search::Module, variable, first});
}

Explanation refineNotFoundVariable(const Occurrence &use)
{
    const RunContext &context = use.context;
    const QString package = packageOfVariable(use[u"variable"], context);
    Diagnosis missing = diagnoseNeeded(context, package);
    QStringList own;
    QStringList others;
    for (const Fact &fact : use.diagnostic.factsOf(use.fact.kind)) {
        const QString variable = fact[u"variable"];
        if (packageOfVariable(variable, context) != package) {
            others.append(variable);
            continue;
        }
        own.append(variable);
        const QStringList targets = quotedNamesIn(fact[u"users"]);
        missing
            .because(targets.isEmpty() ? tr("%1 is NOTFOUND, and the build uses it.").arg(variable)
                                       : tr("%1 is NOTFOUND and linked by %2.").arg(variable, listed(targets)))
            .seenAt(fact.line.origin)
            .aboutVariable(variable)
            .aboutNodes(targets);
    }
    return missing.because(tr("The file is not installed, or lies where CMake does not look."))
        .because(tr("The same error also names %1."), listed(others))
        .provide({package, Search::Module, own.size() == 1 ? own.first() : QString()});
}

Explanation refineUnlinkableLibrary(const Occurrence &link)
{
    const QString library = link[u"library"];
    for (const Fact &skipped : link.diagnostic.factsOf(u"library-skipped")) {
        if (skipped[u"library"] == library) {
            return Diagnosis(link.context, tr("%1 is made for another processor").arg(skipped[u"path"]))
                .underRule(u"unusable-library"_s)
                .because(tr("The linker skipped it as incompatible, and found no other -l%1.").arg(library))
                .seenAt(skipped.line.origin)
                .advise(tr("Get or build the library for the processor that this build is for."));
        }
    }
    Diagnosis missing = diagnoseLibrary(link.context, library);
    const Need need{packageOfLibrary(library), Search::Linker, {}, library};
    if (!knownPackage(need.name) && placeOf(need, link.context).isEmpty())
        missing.advise(
            tr("If this project or another package of yours builds %1, link its CMake target or the variable that its find_package sets, in place of the name.")
                .arg(library));
    return missing.because(tr("The linker cannot find %1.").arg(library))
        .because(tr("The project links it by its bare name, so it has to lie in one of the linker's folders."))
        .aboutNodes({library})
        .provide(need);
}

Explanation refineMissingBuildFile(const Occurrence &missing)
{
    const RunContext &context = missing.context;
    const QString file = missing[u"file"];
    if (Explanation gone = diagnoseGoneResult(context, file))
        return gone;
    if (!isLibraryFile(file) && !file.endsWith(u"-NOTFOUND"))
        return missing.templated();
    if (!isAbsolutePath(file) || (!context.buildFolder().isEmpty() && isUnder(file, context.buildFolder()))) {
        return diagnoseLibrary(context, baseName(file))
            .because(tr("A target links %1, which no step before it has made.").arg(file))
            .advise(tr(
                "Build or download that library first. If a target of this project makes it, link that target by name; "
                "for an ExternalProject, list the file in BUILD_BYPRODUCTS."));
    }
    return diagnoseLibrary(context, baseName(file))
        .because(tr("A target links %1, which does not exist and which nothing builds.").arg(file))
        .because(tr("Either it is not installed, or the path was written for another machine or version."))
        .aboutNodes({file})
        .provide({packageOfLibrary(file)}, {.isFresh = true});
}

Diagnoses inspectMissingLibraries(const RunContext &context)
{
    Diagnoses diagnoses;
    for (const Package &package : context.worstPackages()) {
        if (package.impact != Impact::Blocking || package.nodes.isEmpty() || !context.failures().isEmpty())
            continue;
        diagnoses.append(diagnoseNeeded(context, package.name)
                             .because(package.reason)
                             .because(tr("The targets that link it: %1."), listed(package.neededBy))
                             .because(tr("Others need it through them: %1."), listed(package.neededThrough))
                             .seenAt(package.evidence)
                             .aboutNodes(package.neededBy)
                             .provide({package.name, Search::Module, package.notFound.value(0)}));
    }
    return diagnoses;
}

} // namespace buildscope::rules
