#include "core/analysis/requirements/UnmetRequirements.h"

#include "core/analysis/requirements/Verdict.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

using requirements::Truth;
using requirements::Verdict;

Verdict verdictOn(const Snapshot &snapshot, const Requirement &requirement)
{
    switch (requirement.kind) {
    case Requirement::Kind::Architecture:
        return requirements::judgeArchitecture(snapshot, requirement);
    case Requirement::Kind::Target:
        return requirements::judgeTarget(snapshot, requirement);
    case Requirement::Kind::Option:
        return requirements::judgeOption(snapshot, requirement);
    case Requirement::Kind::Optimized:
        return requirements::judgeOptimized(snapshot);
    case Requirement::Kind::Presence:
        break;
    }
    return requirements::judgePresence(snapshot, requirement);
}

void explainBy(Finding &unmet, const Finding &cause)
{
    const QString sentence =
        cause.severity == Severity::Note ? tr("See also the note “%1”.") : tr("It follows from the finding “%1”.");
    unmet.detail += u' ' + sentence.arg(cause.title);
    unmet.place = cause.place;
    unmet.isGuess = cause.isGuess && unmet.remedies.isEmpty();
    if (unmet.remedies.isEmpty())
        unmet.remedies = cause.remedies;
    for (const Origin origin : cause.evidence)
        addEvidence(unmet.evidence, origin);
}

Finding unmetFinding(const Requirement &requirement, const Verdict &verdict)
{
    const bool isSettled = verdict.truth != Truth::Unsettled;
    Finding unmet;
    unmet.rule = u"requirement-unmet"_s;
    // A baseline that could not settle a condition must not excuse a build that breaks it.
    unmet.key = unmet.rule + u':' + requirement.text + (isSettled ? QString() : u":unsettled"_s);
    unmet.severity = Severity::Error;
    unmet.title = (isSettled ? tr("The requirement %1 is not met") : tr("The requirement %1 cannot be settled"))
                      .arg(requirement.text);
    unmet.detail = (verdict.fact + u". "_s + verdict.reason).trimmed();
    for (const Origin origin : verdict.evidence)
        addEvidence(unmet.evidence, origin);
    if (!isSettled)
        unmet.remedies.append({verdict.settledBy});
    else if (verdict.truth == Truth::Fails)
        unmet.remedies = verdict.remedies;
    if (verdict.cause && verdict.truth != Truth::Holds)
        explainBy(unmet, *verdict.cause);
    if (unmet.remedies.isEmpty())
        unmet.remedies.append({tr("Configure the build so that the condition holds, or change the condition.")});
    return unmet;
}

} // namespace

CheckedRequirements checkRequirements(const Snapshot &snapshot, const QList<Requirement> &conditions)
{
    CheckedRequirements checked{snapshot.findings, {}};
    qsizetype place = std::ranges::count(snapshot.findings, Severity::Error, &Finding::severity);
    QStringList seen;
    for (const Requirement &requirement : conditions) {
        if (seen.contains(requirement.text))
            continue;
        seen.append(requirement.text);
        const Verdict verdict = verdictOn(snapshot, requirement);
        if (verdict.truth == (requirement.isNegated ? Truth::Fails : Truth::Holds))
            checked.met.append(requirement.text);
        else
            checked.findings.insert(place++, unmetFinding(requirement, verdict));
    }
    return checked;
}

} // namespace buildscope
