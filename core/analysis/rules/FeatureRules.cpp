#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/OptionNames.h"
#include "core/analysis/rules/Phrases.h"
#include "core/analysis/rules/Remedies.h"
#include "core/assemble/packages/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QSet>

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnoseDegraded(const Scene &scene, const Package &package, const QString &title)
{
    Diagnosis degraded(scene, title, Severity::Warning);
    degraded.because(tr("%1 was not found.").arg(package.name))
        .because(package.reason)
        .because(tr("The search left NOTFOUND in %1."), listed(package.notFound, 3))
        .because(tr("The version found is %1."), package.version)
        .because(tr("The project asks for version %1."), package.requestedVersion);
    if (package.request)
        degraded.seenAt(package.request->origin).aboutVariable(package.request->name);
    return degraded.seenAt(package.evidence);
}

/// Only a search for a library or a compiler can be lost; documentation and tests are no features of the result.
bool isMinor(const QString &feature)
{
    const KnownPackage *known = knownPackage(feature);
    return (known && known->role == KnownPackage::Role::Optional)
           || containsAny(feature, {u"DOC", u"TEST", u"EXAMPLE", u"BENCHMARK", u"WARN", u"NO_", u"DISABLE"});
}

bool saysOff(const QString &value)
{
    return isOneOf(value.section(u' ', 0, 0), {u"OFF", u"NO", u"FALSE", u"0", u"disabled"}, Qt::CaseInsensitive);
}

/// The options that are on, by their name and, for accelerators and explicit ones, also by their feature.
QHash<QString, const Variable *> requestsOf(const Scene &scene)
{
    QHash<QString, const Variable *> requests;
    for (const Variables *variables : {&scene.build().variables, &scene.run().options}) {
        const bool isExplicit = variables == &scene.run().options;
        for (const Variable &option : *variables) {
            if (!isOn(option.value) || option.name.startsWith(u"CMAKE_")
                || (!isExplicit && option.type != VariableType::Bool))
                continue;
            const QString feature = featureOf(option.name);
            if (isMinor(feature))
                continue;
            requests.insert(option.name, &option);
            if (isExplicit || !acceleratorOf(feature).isEmpty())
                requests.insert(feature, &option);
        }
    }
    return requests;
}

/// An option that is on, and the line at which the project turns its feature off all the same.
struct Override {
    const Variable *option;
    LogLine notice;
};

QList<Override> overridesOf(const Scene &scene)
{
    const QHash<QString, const Variable *> requests = requestsOf(scene);
    QList<Override> overrides;
    for (const LogLine &line : scene.statements()) {
        if (!containsAny(line.text, {u"disabling", u"turning off", u"will be disabled", u"building without"},
                         Qt::CaseInsensitive))
            continue;
        for (const QString &word : line.text.left(400).toUpper().split(u' ')) {
            const QString name = valueAfter(word, u"");
            if (const Variable *option = requests.value(name);
                option && !acceleratorOf(featureOf(option->name)).isEmpty())
                overrides.append({option, line});
        }
    }
    for (const SummaryEntry &entry : scene.run().summary) {
        const Variable *option = requests.value(entry.name);
        if (const Variable *byFeature = requests.value(entry.name.toUpper().section(u' ', -1));
            !option && byFeature && !scene.has(acceleratorOf(featureOf(byFeature->name))))
            option = byFeature;
        if (option && saysOff(entry.value))
            overrides.append({option, {u"%1: %2"_s.arg(entry.name, entry.value), entry.origin}});
    }
    for (const Variable &option : scene.run().options) {
        const Variable *cached = scene.build().variables.find(option.name);
        if (requests.contains(option.name) && cached && saysOff(cached->value))
            overrides.append({&option, {u"%1=%2"_s.arg(cached->name, cached->value), cached->origin}});
    }
    return overrides;
}

/// The nearest search above a notice that failed and matters.
const LoggedPackage *missedBefore(const Override &loss, const Scene &scene)
{
    constexpr int nearLines = 8;
    const Origin notice = loss.notice.origin;
    const QList<LoggedPackage> &logged = scene.run().packages;
    const auto missed = std::find_if(logged.rbegin(), logged.rend(), [&](const LoggedPackage &package) {
        const bool isNear = package.origin <= notice && notice.line - package.origin.line <= nearLines;
        return !package.found && !isMinor(package.name.toUpper())
               && (isNear || mentions(loss.option->name, package.name));
    });
    return missed == logged.rend() ? nullptr : &*missed;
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

} // namespace

Diagnoses inspectDisabledFeatures(const Scene &scene)
{
    Diagnoses diagnoses;
    QSet<QString> reported;
    for (const Package &package : scene.build().packages) {
        if (package.impact != Impact::Degrading && package.impact != Impact::Blocking)
            continue;
        reported << featureOf(package.name) << (package.request ? featureOf(package.request->name) : QString());
        if (package.impact == Impact::Blocking || !package.fallback.isEmpty())
            continue;
        Diagnosis lost = diagnoseDegraded(scene, package, lossTitle(package.name));
        adviseProviding(lost.because(tr("The project has disabled the feature rather than stop.")), package.name);
        diagnoses.append(lost.configureAfresh(package.request
                                                  ? QList<Definition>{{package.request->name, package.request->value}}
                                                  : QList<Definition>()));
    }
    for (const Override &loss : scene.statements().isEmpty() ? QList<Override>() : overridesOf(scene)) {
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
    for (const Package &package : scene.build().packages) {
        if (package.impact != Impact::Degrading || package.fallback.isEmpty())
            continue;
        Diagnosis replaced =
            diagnoseDegraded(scene, package, tr("%1 was not found, so the build uses a substitute").arg(package.name));
        replaced.because(tr("The substitute is linked by %1."), listed(package.neededBy))
            .because(tr("The result works, but with %1 it may be much slower.").arg(package.fallback));
        adviseProviding(replaced, package.name).fix(tr("Or choose the other library on purpose."));
        diagnoses.append(replaced.configureAfresh());
    }
    return diagnoses;
}

} // namespace buildscope::rules
