#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/Phrases.h"
#include "core/analysis/rules/Remedies.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/knowledge/Sentences.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace buildscope::rules {
namespace {

constexpr qsizetype mostOverrides = 100;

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

/// Documentation and tests are no features of the result, and an option that forbids something asks for nothing.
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
using Requests = QHash<QString, const Variable *>;

Requests requestsOf(const Scene &scene)
{
    Requests requests;
    for (const Variables *variables : {&scene.build().variables, &scene.run().options}) {
        const bool isExplicit = variables == &scene.run().options;
        for (const Variable &option : *variables) {
            if (!isOn(option.value) || option.name.startsWith(u"CMAKE_")
                || (!isExplicit && option.type != VariableType::Bool))
                continue;
            const QString feature = featureOf(option.name);
            if (isMinor(feature) || (!isExplicit && needsCuda(acceleratorOf(feature)) && !scene.has(u"cuda")))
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
    LocatedText notice;
};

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

/// "Disabling CUDA support". Where the tool is there and nothing was missed, that is about a detail or a subproject.
QList<Override> announcedOverrides(const Requests &requests, const Scene &scene)
{
    QList<Override> overrides;
    for (const LocatedText &line : scene.statements()) {
        if (overrides.size() >= mostOverrides
            || !containsAny(line.text, {u"disabling", u"turning off", u"will be disabled", u"building without"},
                            Qt::CaseInsensitive))
            continue;
        for (const QString &word : wordsOf(line.text.toUpper())) {
            const Override loss{requests.value(word), line};
            const QString tool = loss.option ? acceleratorOf(featureOf(loss.option->name)) : QString();
            if (!tool.isEmpty() && (!scene.has(tool) || missedBefore(loss, scene)))
                overrides.append(loss);
        }
    }
    return overrides;
}

/// "CUDA" for "NVIDIA CUDA" and for "CUDA support".
QString featureIn(const SummaryEntry &entry)
{
    const QString name = entry.name.toUpper();
    return name.section(u' ', 0, endsWithAny(name, {u" SUPPORT", u" BACKEND", u" ENABLED"}) ? -2 : -1)
        .section(u' ', -1);
}

QList<Override> overridesOf(const Scene &scene)
{
    const Requests requests = requestsOf(scene);
    QList<Override> overrides = announcedOverrides(requests, scene);
    for (const SummaryEntry &entry : scene.run().summary) {
        const Variable *option = requests.value(entry.name);
        if (const Variable *byFeature = requests.value(featureIn(entry));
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
    return adviseProviding(perhaps.ranked(Severity::Note).fix(tr("Nothing needs doing unless you want it.")),
                           package.name)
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
            lost.because(
                tr("It was not found, and the feature can stay disabled in the cache even after it is installed.")),
            package.name);
        diagnoses.append(lost.configureAfresh(package.request
                                                  ? QList<Definition>{{package.request->name, package.request->value}}
                                                  : QList<Definition>()));
    }
    for (const Override &loss :
         scene.run().origin.isValid() ? overridesOf(scene).mid(0, mostOverrides) : QList<Override>()) {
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
