#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Overrides.h"
#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/Wording.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace buildscope::rules {
namespace {

QStringList loggedAsMissing(const Scene &scene, const Package &package)
{
    for (const LoggedPackage &logged : scene.run().packages) {
        if (!logged.found && package.evidence.contains(logged.origin))
            return logged.missing;
    }
    return {};
}

Diagnosis diagnoseDegraded(const Scene &scene, const Package &package, const QString &title)
{
    Diagnosis degraded(scene, title, Severity::Warning);
    degraded.because(package.reason)
        .because(tr("CMake's search lacked %1."),
                 package.notFound.isEmpty() ? listed(loggedAsMissing(scene, package)) : QString())
        .because(tr("The search left NOTFOUND in %1."), listed(package.notFound, 3))
        .because(tr("The version found is %1."), package.version)
        .because(tr("The project asks for version %1."), package.requestedVersion);
    if (package.request)
        degraded.seenAt(package.request->origin).aboutVariable(package.request->name);
    return degraded.seenAt(package.evidence);
}

QString lossTitle(const QString &feature)
{
    return tr("%1 was asked for, but the build goes without it").arg(feature);
}

Diagnosis diagnoseOverride(const Override &loss, const Scene &scene)
{
    const Variable &option = *loss.option;
    const QString feature = featureOf(option.name);
    Diagnosis lost(scene, lossTitle(properName(feature)), Severity::Warning);
    lost.because(tr("%1 is %2, but the project turned the feature off: %3")
                     .arg(option.name, option.value, quoted(loss.notice.text)))
        .seenAt(loss.notice.origin)
        .aboutVariable(option.name)
        .aboutTool(acceleratorOf(feature));
    if (const LoggedPackage *missed = missedBefore(loss, scene)) {
        lost.because(tr("%1 was not found before that.").arg(missed->name)).seenAt(missed->origin);
        adviseProviding(lost, missed->name);
    } else {
        lost.fix(tr("Cure the first “not found” above that notice, or switch on the option that this one depends on."));
    }
    return lost.configureAfresh({{option.name, option.value}});
}

bool isPerhapsWanted(const Package &package, const Scene &scene)
{
    return package.impact == Impact::Unknown && package.state == Presence::Missing
           && (package.request || !scene.statements().isEmpty()) && !acceleratorOf(package.name.toUpper()).isEmpty();
}

Diagnosis diagnosePerhapsWanted(const Package &package, const Scene &scene)
{
    Diagnosis perhaps = diagnoseDegraded(scene, package, tr("The build goes without %1").arg(package.name));
    return adviseProviding(perhaps.ranked(Severity::Note).fix(tr("Act only if you want this feature.")), package.name)
        .configureAfresh();
}

} // namespace

Diagnoses inspectDisabledFeatures(const Scene &scene)
{
    Diagnoses diagnoses;
    QSet<QString> reported;
    for (const Package &package : scene.worstPackages()) {
        if (isPerhapsWanted(package, scene))
            diagnoses.append(diagnosePerhapsWanted(package, scene));
        if (package.impact != Impact::Degrading && package.impact != Impact::Blocking)
            continue;
        reported << featureOf(package.name) << (package.request ? featureOf(package.request->name) : QString());
        if (package.impact == Impact::Blocking || !package.fallback.isEmpty())
            continue;
        Diagnosis lost = diagnoseDegraded(scene, package, lossTitle(package.name));
        adviseProviding(
            lost.because(tr("The feature can stay disabled in the cache even after %1 is installed."), package.name),
            package.name);
        diagnoses.append(lost.configureAfresh(package.request
                                                  ? QList<Definition>{{package.request->name, package.request->value}}
                                                  : QList<Definition>()));
    }
    for (const Override &loss : overridesOf(scene)) {
        const QString feature = featureOf(loss.option->name);
        if (!reported.contains(feature))
            diagnoses.append(diagnoseOverride(loss, scene));
        reported.insert(feature);
    }
    return diagnoses;
}

Diagnoses inspectFallbacks(const Scene &scene)
{
    Diagnoses diagnoses;
    for (const Package &package : scene.worstPackages()) {
        if (package.impact != Impact::Degrading || package.fallback.isEmpty())
            continue;
        Diagnosis replaced = diagnoseDegraded(
            scene, package, tr("%1 was not found, so the build uses %2").arg(package.name, package.fallback));
        replaced.because(tr("The substitute is linked by %1."), listed(package.neededBy))
            .because(tr("The result works with this fallback, but may be much slower."));
        adviseProviding(replaced, package.name).fix(tr("Or choose the other library on purpose."));
        diagnoses.append(replaced.configureAfresh());
    }
    return diagnoses;
}

} // namespace buildscope::rules
