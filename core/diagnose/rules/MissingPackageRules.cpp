#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

using Search = Need::Search;

Diagnosis diagnoseMissing(const RunContext &context, const Need &need, const QString &cause)
{
    Diagnosis missing(context, tr("The required package %1 was not found").arg(need.name));
    missing.underRule(u"missing-package"_s).keyed({properName(need.name)}).because(cause).provide(need);
    if (const Package *package = context.package(need.name);
        package && package->request && isOn(package->request->value))
        missing.advise(tr("If you can do without it, switch its feature off.")).set(package->request->name, u"OFF"_s);
    return missing;
}

/// FindMPI and FindOpenMP report the details for each language, just above.
QStringList missingPartsOf(const QString &name, const RunContext &context)
{
    QStringList parts;
    for (const LoggedPackage &package : context.run().packages) {
        if (!package.found && (package.name == name || withoutLanguage(package.name) == name))
            parts += package.missing;
    }
    parts.removeDuplicates();
    return parts;
}

/// Only a program is missing, and no header or library with it.
Explanation diagnoseModulesProgram(const Occurrence &search, const QStringList &parts)
{
    const QString name = search[u"package"];
    const QString variable = parts.filter(u"_EXECUTABLE"_s).value(0);
    if (containsAny(parts.join(u' '), {u"INCLUDE", u"LIB", u"Development"})
        || (variable.isEmpty() && !isKnownProgram(name)))
        return {};
    // A library's program stands in the middle: Protobuf_PROTOC_EXECUTABLE.
    const bool isPart = variable.count(u'_') == 2 && !isKnownProgram(name);
    return diagnoseMissingProgram(search.context, isPart ? variable.section(u'_', 1, 1).toLower() : name, variable)
        .because(tr("The project requires it. CMake says: %1"), search.quote());
}

void explainFailedTest(Diagnosis &missing, const QString &name, const QStringList &parts)
{
    const QList<Probe> &probes = missing.context().build().probes;
    const auto test = std::ranges::find_if(
        probes, [&](const Probe &probe) { return !probe.cause.isEmpty() && mentions(probe.variable, name); });
    const bool lacksTest = !parts.filter(u"_WORKS"_s).isEmpty();
    if (lacksTest && !containsAny(parts.join(u' '), {u"LIB", u"_DIR"}))
        missing.because(tr("It is installed, but does not work with this compiler or these flags."));
    if (test != probes.end())
        missing.because(tr("Its test program did not build: %1"), quoted(test->cause)).seenAt(test->origin);
    else if (lacksTest)
        missing.because(tr("CMakeConfigureLog.yaml or CMakeError.log tells why its test program did not build."));
}

/// The first searches for a package or its components that failed before an error.
QList<LoggedPackage> missedBefore(const Diagnostic &error, const QString &name, const RunContext &context)
{
    QList<LoggedPackage> missed = context.run().packages;
    missed.removeIf([&](const LoggedPackage &package) {
        return package.found || package.origin >= error.origin || !package.name.startsWith(name)
               || package.missing.isEmpty();
    });
    return missed.mid(0, 2);
}

} // namespace

Need needFor(const QString &name, const RunContext &context)
{
    const Package *package = context.package(name);
    const Variable *folder = context.build().variables.find(name + u"_DIR"_s);
    const bool isConfig =
        folder && folder->help.contains(u"configuration file") && (!package || package->notFound.size() <= 1);
    const bool isReplacement = package && !package->version.isEmpty() && !package->requestedVersion.isEmpty();
    return {name, isConfig ? Search::Config : Search::Module, {}, {}, isReplacement};
}

Diagnosis diagnoseMissingPackage(const RunContext &context, const QString &name, const QString &cause)
{
    return diagnoseMissing(context, needFor(name, context), cause);
}

Explanation refineFailedModuleSearch(const Occurrence &search)
{
    const RunContext &context = search.context;
    const QString name = search[u"package"];
    const QStringList parts = missingPartsOf(name, context);
    if (Explanation program = diagnoseModulesProgram(search, parts))
        return program;
    const LoggedPackage *logged = context.run().lastMissedBy(search.diagnostic.origin);
    const QString version = logged && logged->name == name ? logged->version : QString();
    Diagnosis missing = diagnoseMissing(context, {withoutLanguage(name)},
                                        parts.isEmpty() || search.diagnostic.isProjectsOwn()
                                            ? tr("The message is: %1").arg(search.quote())
                                            : tr("CMake's search for it failed."));
    missing.because(tr("What is missing: %1."), listed(parts, 8))
        .because(tr("A part of version %1 is there, so the rest is not installed or lies elsewhere."), version)
        .because(tr("It is a dependency of %1."), search.diagnostic.dependency());
    explainFailedTest(missing, name, parts);
    if (properName(name) == u"CUDA")
        missing.because(tr("CMake looks for the toolkit around its nvcc, %1."), context.compiler(u"CUDA"_s).path);
    missing.seenAt(search.diagnostic.origin);
    for (const QString &variable : parts.mid(0, mostEvidence))
        missing.aboutVariable(variable);
    return missing;
}

Explanation refineMissingConfigFile(const Occurrence &search)
{
    const QString name = search[u"package"];
    const QString dependency = search.diagnostic.dependency();
    const bool isComponent = !dependency.isEmpty() && name.startsWith(dependency, Qt::CaseInsensitive);
    // The distributions' package for all of a library has every component.
    const KnownPackage *whole = isComponent ? knownPackage(dependency) : nullptr;
    const bool isBundled = whole && whole->namesIn(u"apt"_s).value(0).contains(u"-all-");
    Diagnosis missing = diagnoseMissing(
        search.context, {.name = name, .search = Search::Config, .whole = isBundled ? dependency : QString()},
        tr("No %1Config.cmake or %2-config.cmake lies in a folder that CMake searches.").arg(name, name.toLower()));
    if (!dependency.isEmpty())
        missing.because((isComponent ? tr("It is a component of %1, which itself is installed.")
                                     : tr("It is a dependency of %1, which itself is installed."))
                            .arg(dependency));
    return missing.seenAt(search.diagnostic.origin).aboutVariable(name + u"_DIR"_s);
}

Explanation refineFailedPkgConfig(const Occurrence &search)
{
    const RunContext &context = search.context;
    const LoggedPackage *missed = context.run().lastMissedBy(search.diagnostic.origin);
    QString name = search[u"module"];
    for (const Fact &rejection : context.factsOf(u"pkg-config-version")) {
        const bool isLatest = !missed || missed->origin <= rejection.line.origin;
        if (rejection.line.origin < search.diagnostic.origin
            && (name.isEmpty() ? isLatest : name == rejection[u"module"]))
            return diagnoseUnsuitable(context, {rejection[u"module"], Search::PkgConfig}, rejection[u"found"],
                                      rejection[u"wanted"])
                .seenAt(rejection.line.origin);
    }
    if (name.isEmpty())
        name = missed ? missed->name : search.diagnostic.value(u"pkg-config-asked", u"module");
    if (name.isEmpty())
        return {};
    return diagnoseMissing(context, {name, Search::PkgConfig},
                           tr("pkg-config has no %1.pc in its folders or in PKG_CONFIG_PATH.").arg(name));
}

Explanation refineDeclinedPackage(const Occurrence &declined)
{
    const RunContext &context = declined.context;
    const QString name = declined[u"package"];
    const QString cause =
        tr("%1 is installed, but reports itself as unusable: %2")
            .arg(name, quoted(declined[u"reason"].isEmpty() ? declined.diagnostic.text : declined[u"reason"]));
    // The reasons nest, and the innermost is printed first.
    QString lacking;
    for (const Fact &fact : context.factsOf(u"dependency-missing")) {
        if (lacking.isEmpty() && fact.line.origin.line <= declined.diagnostic.lines.last().origin.line
            && !context.has(fact[u"package"].toLower()))
            lacking = fact[u"package"];
    }
    if (lacking.isEmpty()) {
        const QString component = declined.diagnostic.value(u"component-missing", u"component");
        if (component.isEmpty())
            return declined.templated();
        return Diagnosis(context, tr("The component %1 of %2 was not found").arg(component, name))
            .underRule(u"missing-package"_s)
            .keyed({name, component})
            .because(cause)
            .aboutPackage(name)
            .advise(
                tr("Install the part of %1 that has %2, which distributions often package by itself, or build %1 with it.")
                    .arg(name, component));
    }
    Diagnosis missing =
        diagnoseMissingPackage(context, lacking, cause).because(tr("It needs %1, which was not found.").arg(lacking));
    for (const LoggedPackage &package : missedBefore(declined.diagnostic, lacking, context))
        missing.because(tr("The search for %1 lacks %2.").arg(package.name, listed(package.missing)))
            .seenAt(package.origin);
    return missing;
}

Explanation refineUndefinedTarget(const Occurrence &undefined)
{
    const RunContext &context = undefined.context;
    const QString name = undefined[u"package"];
    const Package *package = context.package(name);
    Diagnosis missing = undefined.described().aboutNodes({undefined[u"library"], undefined[u"user"]});
    if (package && package->state == Presence::Found) {
        return missing
            .because(tr("%1 was found, but this installation does not define the target: its version differs, or a "
                        "component is missing or was not asked for.")
                         .arg((package->name + u' ' + package->version).trimmed()))
            .advise(
                tr("Install the missing component, or the version of %1 that the project was written for, and check "
                   "the components in its find_package call.")
                    .arg(package->name));
    }
    const bool wasSearched = std::ranges::any_of(
        context.run().packages, [&](const LoggedPackage &logged) { return mentions(logged.name, name); });
    if (wasSearched)
        return missing.because(tr("It belongs to %1, which was not found.").arg(name))
            .seenAt(package ? package->evidence : Evidence())
            .provide(needFor(name, context));
    return missing
        .because(
            tr("It would come from find_package(%1), which failed, was never called, or did not ask for this component.")
                .arg(name))
        .advise(
            tr("Call find_package(%1 REQUIRED) before the target is linked, in a folder at or above it. If the package has components, list this one after COMPONENTS.")
                .arg(name))
        .provide(needFor(name, context));
}

Diagnoses inspectInstalledPackages(const RunContext &context)
{
    Diagnoses diagnoses;
    for (const Package &package : context.worstPackages()) {
        if (package.impact != Impact::Unknown || !context.build().disk.installedAt.contains(package.name))
            continue;
        Diagnosis overlooked(context, tr("%1 is installed, but the build did not find it").arg(package.name),
                             Severity::Note);
        diagnoses.append(overlooked.keyed({package.name})
                             .because(package.reason)
                             .seenAt(package.evidence)
                             .provide(needFor(package.name, context)));
    }
    return diagnoses;
}

} // namespace buildscope::rules
