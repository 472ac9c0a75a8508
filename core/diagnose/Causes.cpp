#include "core/diagnose/Causes.h"

#include "core/diagnose/Phrases.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <utility>

namespace buildscope::rules {
namespace {

/// A run with more causes than this has gone wrong as a whole, and comparing all pairs would only cost time.
constexpr qsizetype mostCauses = 64;

/// What CMake and the build tools say after any failure.
bool isAftermath(const Lead &lead)
{
    return isUnexplained(lead.finding)
           && (lead.complaint.isEmpty() || startsWithAny(lead.complaint, {u"make", u"gmake", u"ninja: build stopped"})
               || containsAny(lead.complaint,
                              {u"not set, after EnableLanguage", u"step for ", u"link language", u"linker language",
                               u"No SOURCES given", u"required internal CMake variable", u"System Error",
                               u"Could not find cmake module file", u"-NOTFOUND", u"Failed to configure test project",
                               u"Failed to generate test project", u"Error generating"}));
}

/// What happens when code that should have defined a command, a target or a file did not run.
bool missesDefinition(const Lead &lead)
{
    return lead.finding.rule == u"missing-target"
           || (isUnexplained(lead.finding)
               && containsAny(lead.complaint,
                              {u"Unknown CMake command", u"not find target", u"not built by this project",
                               u"does not exist", u"does not already exist", u"non-existent target", u"No target",
                               u"Cannot find source file", u"include could not find", u"not a target"}));
}

bool namesSubjectOf(const Lead &lead, const Finding &cause)
{
    const QStringList subjects = cause.packages + cause.tools;
    return std::ranges::any_of(subjects, [&](const QString &name) {
        return mentions(lead.complaint, name) || lead.finding.tools.contains(name)
               || lead.finding.packages.contains(name);
    });
}

/// A mixed or unreadable installation, or a failed download, makes later searches and compilers fail in vague ways.
bool isHiddenCause(const Finding &cause, const Lead &lead)
{
    const Finding &effect = lead.finding;
    if (cause.severity == Severity::Note || !namesSubjectOf(lead, cause))
        return false;
    if (cause.rule == effect.rule && cause.rule.endsWith(u"-mixed"))
        return true;
    if (cause.rule == u"cuda-mixed-toolkits")
        return isUnexplained(effect)
               || isOneOf(effect.rule, {u"cuda-arch", u"cuda-host-compiler", u"compiler-broken", u"version-too-old"});
    return isOneOf(cause.rule, {u"cudnn-mismatch", u"protobuf-mixed", u"python-mixed", u"mpi-mixed", u"download-failed",
                                u"bitness-mismatch"})
           && (isUnexplained(effect)
               || isOneOf(effect.rule,
                          {u"missing-package", u"missing-library", u"version-too-old", u"feature-disabled"}));
}

bool follows(const Lead &lead, const Lead &earlier)
{
    const Finding &cause = earlier.finding;
    const Finding &effect = lead.finding;
    if (effect.rule == u"feature-disabled") {
        if (cause.rule == effect.rule)
            return std::ranges::all_of(effect.tools, needsCuda) && !effect.tools.isEmpty()
                   && cause.tools == QStringList{u"cuda"_s};
        return cause.severity != Severity::Note && namesSubjectOf(lead, cause);
    }
    if (cause.severity != Severity::Error || effect.severity != Severity::Error)
        return false;
    // An error in a toolchain file stops CMake before it has looked for the build tool.
    if (lead.complaint.contains(u"CMAKE_MAKE_PROGRAM is not set"))
        return true;
    if (cause.rule == u"missing-submodule" && (effect.rule == cause.rule || missesDefinition(lead)))
        return true;
    if (cause.rule == u"cmake-version")
        return std::ranges::any_of(cause.variables,
                                   [&](const QString &name) { return effect.variables.contains(name); });
    if (cause.rule == u"download-failed" && effect.rule == cause.rule)
        return lead.complaint.contains(u"step for ");
    // One fault often gives the same error for many files.
    if (isUnexplained(cause))
        return isUnexplained(effect) && lead.complaint.section(u' ', 0, 3) == earlier.complaint.section(u' ', 0, 3);
    return (isUnexplained(effect) || missesDefinition(lead)) && namesSubjectOf(lead, cause);
}

void adopt(Finding &cause, const Lead &follower)
{
    if (follower.finding.severity < cause.severity) {
        cause.severity = follower.finding.severity;
        cause.detail += u' '
                        + tr("It led to this error: %1")
                              .arg(quoted(follower.complaint.isEmpty() ? follower.finding.title : follower.complaint));
    }
    Finding flat = follower.finding;
    const QList<Finding> theirs = std::exchange(flat.followers, {});
    cause.followers << flat << theirs;
}

/// A hidden cause is found by inspection, so it stands after the errors that it explains. It takes their place.
void foldUnderHiddenCauses(QList<Lead> &leads)
{
    for (qsizetype effect = 0; effect < std::min(leads.size(), mostCauses);) {
        const auto found = std::ranges::find_if(leads, [&](const Lead &each) {
            return &each != &leads.at(effect) && isHiddenCause(each.finding, leads.at(effect));
        });
        if (found == leads.end()) {
            ++effect;
            continue;
        }
        adopt(found->finding, leads.at(effect));
        const qsizetype cause = found - leads.begin();
        if (cause < effect) {
            leads.removeAt(effect);
        } else {
            leads.swapItemsAt(effect++, cause);
            leads.removeAt(cause);
        }
    }
}

/// Each lead against the causes before it.
QList<Lead> foldInOrder(const QList<Lead> &leads)
{
    QList<Lead> causes;
    for (const Lead &lead : leads) {
        const auto end = causes.begin() + std::min(causes.size(), mostCauses);
        const auto cause =
            std::find_if(causes.begin(), end, [&](const Lead &earlier) { return follows(lead, earlier); });
        if (cause != end)
            adopt(cause->finding, lead);
        else if (!causes.isEmpty() && causes.last().finding.severity <= lead.finding.severity && isAftermath(lead))
            adopt(causes.last().finding, lead);
        else
            causes.append(lead);
    }
    return causes;
}

} // namespace

bool isUnexplained(const Finding &finding)
{
    return isOneOf(finding.rule, {u"cmake-error", u"build-failed"});
}

QList<Finding> foldUnderCauses(const QList<Lead> &leads)
{
    QList<Lead> causes = foldInOrder(leads);
    foldUnderHiddenCauses(causes);
    QList<Finding> findings;
    for (const Lead &lead : causes)
        findings.append(lead.finding);
    return findings;
}

} // namespace buildscope::rules
