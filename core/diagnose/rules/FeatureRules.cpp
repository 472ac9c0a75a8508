#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/rules/Overrides.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QSet>

namespace buildscope::rules {
namespace {

QStringList loggedAsMissing(const RunContext &context, const Package &package)
{
    for (const LoggedPackage &logged : context.run().packages) {
        if (!logged.found && package.evidence.contains(logged.origin))
            return logged.missing;
    }
    return {};
}

Diagnosis diagnoseDegraded(const RunContext &context, const Package &package, const QString &title)
{
    Diagnosis degraded(context, title, Severity::Warning);
    degraded.because(package.reason)
        .because(tr("CMake's search lacked %1."),
                 package.notFound.isEmpty() ? listed(loggedAsMissing(context, package)) : QString())
        .because(tr("The search left NOTFOUND in %1."), listed(package.notFound, 3))
        .because(tr("The version found is %1."), package.version)
        .because(tr("The project asks for version %1."), package.requestedVersion);
    if (package.request)
        degraded.seenAt(package.request->origin).aboutVariable(package.request->name);
    return degraded.keyed({package.name}).seenAt(package.evidence);
}

/// A project may have written OFF into the cache, so the option is given again.
Reconfigure requesting(const std::optional<Variable> &option)
{
    Reconfigure change;
    if (option)
        change.set.set(*option);
    return change;
}

QString lossTitle(const QString &feature)
{
    return tr("%1 was asked for, but the build goes without it").arg(feature);
}

Diagnosis diagnoseOverride(const Override &loss, const RunContext &context)
{
    const Variable &option = *loss.option;
    const QString feature = featureOf(option.name);
    Diagnosis lost(context, lossTitle(properName(feature)), Severity::Warning);
    lost.because(tr("%1 is %2, but the project turned the feature off: %3")
                     .arg(option.name, option.value, quoted(loss.notice.text)))
        .seenAt(loss.notice.origin)
        .aboutVariable(option.name)
        .aboutTool(acceleratorOf(feature))
        .keyed({properName(feature)});
    if (const LoggedPackage *missed = missedBefore(loss, context)) {
        lost.because(tr("%1 was not found before that.").arg(missed->name)).seenAt(missed->origin);
        return lost.provide(needFor(missed->name, context), requesting(option));
    }
    if (knownPackage(feature) && !context.has(acceleratorOf(feature)))
        return lost.provide(needFor(properName(feature), context), requesting(option));
    return lost
        .advise(tr(
            "Provide the first thing that was not found above that notice, or switch on the option that this one depends on. Then ask for the feature again."))
        .set(option.name, option.value);
}

bool isPerhapsWanted(const Package &package, const RunContext &context)
{
    if (package.state != Presence::Missing)
        return false;
    return package.isFeatureLeftOut
           || (package.impact == Impact::Unknown && (package.request || !context.statements().isEmpty())
               && !acceleratorOf(package.name.toUpper()).isEmpty());
}

Diagnosis diagnosePerhapsWanted(const Package &package, const RunContext &context)
{
    Diagnosis perhaps = diagnoseDegraded(context, package, tr("The build goes without %1").arg(package.name));
    return perhaps.ranked(Severity::Note)
        .because(tr("Act only if you want this feature."))
        .provide(needFor(package.name, context));
}

/// CMake would neither repeat the checks that failed, nor search again for the substitute.
QStringList resultsOfFallback(const Package &package, const RunContext &context)
{
    QStringList names;
    for (const Variable &entry : context.build().variables) {
        const bool isFailedCheck =
            entry.isInternal() && entry.value.isEmpty() && entry.name.contains(package.name, Qt::CaseInsensitive);
        const bool isSubstitute =
            !entry.wasGiven() && isAbsolutePath(entry.value) && isLibraryFile(entry.value)
            && packageKey(libraryStem(baseName(entry.value))) == packageKey(libraryStem(package.fallback));
        if (isFailedCheck || isSubstitute)
            names.append(entry.name);
    }
    return names;
}

} // namespace

Diagnoses inspectDisabledFeatures(const RunContext &context)
{
    Diagnoses diagnoses;
    QSet<QString> reported;
    for (const Package &package : context.worstPackages()) {
        if (isPerhapsWanted(package, context))
            diagnoses.append(diagnosePerhapsWanted(package, context));
        if (package.impact != Impact::Degrading && package.impact != Impact::Blocking)
            continue;
        reported << featureOf(package.name) << (package.request ? featureOf(package.request->name) : QString());
        if (package.impact == Impact::Blocking || !package.fallback.isEmpty())
            continue;
        Diagnosis lost = diagnoseDegraded(context, package, lossTitle(package.name));
        diagnoses.append(lost.provide(needFor(package.name, context), requesting(package.request)));
    }
    for (const Override &loss : overridesOf(context)) {
        const QString feature = featureOf(loss.option->name);
        if (!reported.contains(feature))
            diagnoses.append(diagnoseOverride(loss, context));
        reported.insert(feature);
    }
    return diagnoses;
}

Diagnoses inspectFallbacks(const RunContext &context)
{
    Diagnoses diagnoses;
    for (const Package &package : context.worstPackages()) {
        if (package.impact != Impact::Degrading || package.fallback.isEmpty())
            continue;
        Diagnosis replaced = diagnoseDegraded(
            context, package, tr("%1 was not found, so the build uses %2").arg(package.name, package.fallback));
        replaced.because(tr("The substitute is linked by %1."), listed(package.neededBy))
            .because(tr("The result works with this fallback, but may be much slower."));
        replaced.provide(needFor(package.name, context), {.unset = resultsOfFallback(package, context)});
        diagnoses.append(replaced.advise(tr("If the other library will do, choose it on purpose.")));
    }
    return diagnoses;
}

} // namespace buildscope::rules
