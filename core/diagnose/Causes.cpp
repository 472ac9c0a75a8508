#include "core/diagnose/Causes.h"

#include "core/diagnose/Diagnosis.h"
#include "core/knowledge/OptionNames.h"
#include "core/knowledge/Sentences.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// A run with more causes than this has gone wrong as a whole, and comparing all pairs would only cost time.
constexpr qsizetype mostCauses = 64;

QString wordsOfError(const Lead &lead)
{
    if (!lead.error)
        return lead.finding.title;
    return lead.error->isMessage() ? lead.error->text : lead.error->reason.text;
}

bool overlap(const QStringList &a, const QStringList &b)
{
    return std::ranges::any_of(a, [&b](const QString &name) { return b.contains(name); });
}

bool namesSubjectOf(const Lead &lead, const Finding &cause)
{
    const QStringList subjects = cause.packages + cause.tools;
    const auto isNamed = [&](const QString &name) { return lead.error && mentions(wordsOfError(lead), name); };
    return overlap(subjects, lead.finding.tools + lead.finding.packages) || std::ranges::any_of(subjects, isNamed);
}

/// A mixed or unreadable installation, say, makes later searches and compilers fail in vague ways.
bool isHiddenCause(const Lead &cause, const Lead &lead)
{
    const Finding &effect = lead.finding;
    const bool isSameKind = cause.error && cause.kind == lead.kind;
    if (cause.finding.severity == Severity::Note || isSameKind || !lead.isExplainedBy(cause))
        return false;
    // A trouble of the whole machine, such as a full disk, has no subject to compare.
    if (cause.explains.contains(lead.kind) && (cause.finding.packages + cause.finding.tools).isEmpty())
        return true;

    return namesSubjectOf(lead, cause.finding) || overlap(cause.finding.variables, effect.variables)
           || (!effect.target.isEmpty() && cause.finding.target == effect.target);
}

bool isLostWith(const Lead &lead, const Finding &cause)
{
    const Finding &effect = lead.finding;
    if (cause.rule == effect.rule)
        return std::ranges::all_of(effect.tools, needsCuda) && !effect.tools.isEmpty()
               && cause.tools == QStringList{u"cuda"_s};
    return cause.severity != Severity::Note && namesSubjectOf(lead, cause);
}

bool follows(const Lead &lead, const Lead &earlier)
{
    const Finding &cause = earlier.finding;
    const Finding &effect = lead.finding;
    if (effect.rule == u"feature-disabled")
        return isLostWith(lead, cause);
    if (cause.severity != Severity::Error || effect.severity != Severity::Error || !lead.error)
        return false;
    if (lead.follows.contains(cause.rule) || (cause.rule == effect.rule && overlap(cause.packages, effect.packages)))
        return true;
    // CMake goes on after many errors, and then trips over what the failed command should have done.
    if (isUnexplained(cause))
        return isUnexplained(effect) && earlier.error && lead.error->isMessage() && !lead.error->isProjectsOwn()
               && earlier.error->isMessage()
               && lead.error->text.section(u' ', 0, 3) == earlier.error->text.section(u' ', 0, 3);
    return (isUnexplained(effect) || effect.rule == u"missing-target") && namesSubjectOf(lead, cause);
}

void adopt(Finding &cause, const Lead &follower)
{
    if (follower.finding.severity < cause.severity) {
        cause.severity = follower.finding.severity;
        cause.phase = follower.finding.phase;
        cause.detail += u' ' + tr("It led to this error: %1").arg(quoted(wordsOfError(follower)));
    }
    Finding flat = follower.finding;
    const QList<Finding> theirs = std::exchange(flat.followers, {});
    cause.followers << flat << theirs;
}

/// A hidden cause may stand after the errors that it explains. It takes their place.
void foldUnderHiddenCauses(QList<Lead> &leads)
{
    for (qsizetype effect = 0; effect < std::min(leads.size(), mostCauses);) {
        const auto found = std::ranges::find_if(leads, [&](const Lead &each) {
            return &each != &leads.at(effect) && isHiddenCause(each, leads.at(effect));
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
        else if (!causes.isEmpty() && causes.last().finding.severity <= lead.finding.severity
                 && lead.follows.contains(u"*"))
            adopt(causes.last().finding, lead);
        else
            causes.append(lead);
    }
    // Ninja names a step that failed before it shows the step's own error.
    const bool startsWithNotice = causes.size() > 1 && causes.first().follows.contains(u"*") && causes.first().error
                                  && !causes.first().error->isMessage();
    if (startsWithNotice && causes.at(1).error) {
        const Lead notice = causes.takeFirst();
        adopt(causes.first().finding, notice);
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
