#include "core/diagnose/rules/Overrides.h"

#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/knowledge/Sentences.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace buildscope::rules {
namespace {

constexpr qsizetype mostOverrides = 100;

/// Options that are on, by the names under which a log may speak of them.
using Requests = QHash<QString, const Variable *>;

bool saysOff(const QString &value)
{
    return isOneOf(value.section(u' ', 0, 0), {u"OFF", u"NO", u"FALSE", u"0", u"disabled"}, Qt::CaseInsensitive)
           || startsWithAny(value, {u"not found", u"not available", u"not enabled"}, Qt::CaseInsensitive);
}

bool asksForFeature(const Variable &option)
{
    return isOn(option.value) && !option.name.startsWith(u"CMAKE_") && !isProhibition(option.name)
           && !isMinorFeature(featureOf(option.name));
}

bool isPresent(const QString &feature, const RunContext &context)
{
    if (const QString tool = acceleratorOf(feature); !tool.isEmpty())
        return context.has(tool);
    const Package *package = context.package(feature);
    return package && package->state == Presence::Found;
}

/// The command's options, and the cache's. Of those only an accelerator's is believed to be a wish for its feature.
Requests firmRequests(const RunContext &context)
{
    Requests requests;
    for (const Variable &option : context.build().variables) {
        if (option.type != VariableType::Bool || !asksForFeature(option))
            continue;
        const QString feature = featureOf(option.name);
        const QString accelerator = acceleratorOf(feature);
        if (needsCuda(accelerator) && !context.has(u"cuda"))
            continue;
        requests.insert(option.name, &option);
        if (!accelerator.isEmpty())
            requests.insert(feature, &option);
    }
    for (const Variable &option : context.run().options) {
        if (asksForFeature(option)) {
            requests.insert(option.name, &option);
            requests.insert(featureOf(option.name), &option);
        }
    }
    return requests;
}

/// The cache's options for other libraries that the build lacks. They may be mere defaults.
Requests doubtfulRequests(const RunContext &context)
{
    Requests requests;
    for (const Variable &option : context.build().variables) {
        if (option.type != VariableType::Bool || !asksForFeature(option))
            continue;
        const QString feature = featureOf(option.name);
        if (isKnownLibrary(feature) && acceleratorOf(feature).isEmpty() && !isPresent(feature, context)) {
            requests.insert(option.name, &option);
            requests.insert(feature, &option);
        }
    }
    return requests;
}

/// "Disabling CUDA support". Where the thing is there and nothing was missed, that is about a detail or a subproject.
QList<Override> announcedOverrides(const Requests &requests, const RunContext &context)
{
    QList<Override> overrides;
    for (const LocatedText &line : context.statements()) {
        for (const QString &name : overrides.size() < mostOverrides ? namesTurnedOffIn(line.text) : QStringList()) {
            const Override loss{requests.value(name), line};
            if (!loss.option)
                continue;
            const QString feature = featureOf(loss.option->name);
            const bool isPlainlyMeant = name != feature || isKnownLibrary(feature) || !acceleratorOf(feature).isEmpty();
            if (isPlainlyMeant && (!isPresent(feature, context) || missedBefore(loss, context)))
                overrides.append(loss);
        }
    }
    return overrides;
}

/// The entries of the project's summary that say off, and those that FeatureSummary lists as disabled.
QList<SummaryEntry> entriesThatAreOff(const Run &run)
{
    QList<SummaryEntry> entries = run.summary;
    entries.removeIf([](const SummaryEntry &entry) { return !saysOff(entry.value); });
    bool isInList = false;
    for (const LocatedText &line : run.lines) {
        if (!line.text.startsWith(u"* "))
            isInList = line.text.endsWith(u"features have been disabled:");
        else if (isInList)
            entries.append({line.text.sliced(2).section(u',', 0, 0), u"disabled"_s, line.origin});
    }
    return entries;
}

/// By the option's own name, or else by its feature if no toolkit for that is in use.
const Variable *optionBehind(const SummaryEntry &entry, const Requests &requests, const RunContext &context)
{
    if (const Variable *option = requests.value(entry.name))
        return option;
    for (const QString &name : subjectsOf(entry.name)) {
        if (const Variable *option = requests.value(name);
            option && !context.has(acceleratorOf(featureOf(option->name))))
            return option;
    }
    return nullptr;
}

QList<Override> loggedOverrides(const Requests &requests, const RunContext &context)
{
    if (requests.isEmpty())
        return {};
    QList<Override> overrides = announcedOverrides(requests, context);
    for (const SummaryEntry &entry : entriesThatAreOff(context.run())) {
        if (const Variable *option = optionBehind(entry, requests, context))
            overrides.append({option, {u"%1: %2"_s.arg(entry.name, entry.value), entry.origin}});
    }
    return overrides;
}

bool isWishList(const QList<Override> &overrides, const RunContext &context)
{
    QSet<QString> unmet;
    for (const Override &loss : overrides)
        unmet.insert(loss.option->name);
    for (const Package &package : context.worstPackages()) {
        if (package.request)
            unmet.insert(package.request->name);
    }
    return unmet.size() >= wishListLength;
}

} // namespace

QList<Override> overridesOf(const RunContext &context)
{
    if (!context.run().origin.isValid())
        return {};
    const Requests requests = firmRequests(context);
    QList<Override> overrides = loggedOverrides(requests, context);
    for (const Variable &option : context.run().options) {
        const Variable *cached = context.build().variables.find(option.name);
        if (requests.contains(option.name) && cached && saysOff(cached->value))
            overrides.append({&option, {u"%1=%2"_s.arg(cached->name, cached->value), cached->origin}});
    }
    // A command shows all that was asked for.
    if (!context.run().showsCommand()) {
        if (const QList<Override> doubtful = loggedOverrides(doubtfulRequests(context), context);
            !isWishList(doubtful, context))
            overrides += doubtful;
    }
    return overrides.mid(0, mostOverrides);
}

const LoggedPackage *missedBefore(const Override &loss, const RunContext &context)
{
    constexpr int nearLines = 8;
    const Origin notice = loss.notice.origin;
    const QList<LoggedPackage> &logged = context.run().packages;
    const auto missed = std::find_if(logged.rbegin(), logged.rend(), [&](const LoggedPackage &package) {
        const bool isNear = package.origin <= notice && notice.line - package.origin.line <= nearLines;
        return !package.found && (isNear || mentions(loss.option->name, package.name))
               && !isMinorFeature(package.name.toUpper());
    });
    return missed == logged.rend() ? nullptr : &*missed;
}

} // namespace buildscope::rules
