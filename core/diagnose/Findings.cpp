#include "core/diagnose/Findings.h"

#include "core/diagnose/Causes.h"
#include "core/diagnose/Rules.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

using namespace rules;

QString identityOf(const Finding &finding)
{
    return finding.rule + u' ' + finding.title;
}

void absorb(Finding &finding, const Finding &repeat)
{
    for (const Origin origin : repeat.evidence)
        addEvidence(finding.evidence, origin);
    for (const QString &node : repeat.nodes.mid(0, mostEvidence)) {
        if (!finding.nodes.contains(node))
            finding.nodes.append(node);
    }
}

Finding findingOf(const Diagnosis &diagnosis, const Rule &rule)
{
    Finding finding = diagnosis.finding();
    finding.rule = rule.id.toString();
    finding.key = identityOf(finding);
    return finding;
}

/// The table ends with rules that explain anything.
Lead explain(const Complaint &failure, const Scene &scene)
{
    for (const Rule &rule : allRules()) {
        Explanation explanation = rule.explain ? rule.explain(failure, scene) : Explanation();
        if (!explanation)
            continue;
        // Projects run trial builds of their own, and go on when those fail.
        if (scene.run().outcome == Outcome::Succeeded)
            explanation->ranked(Severity::Note).because(tr("The configure succeeded all the same."));
        return {findingOf(explanation->raisedBy(failure), rule), failure.text};
    }
    return {};
}

QList<Finding> examine(const Scene &scene)
{
    QList<Lead> leads;
    QHash<QString, qsizetype> indexByIdentity;
    const auto add = [&](const Lead &lead) {
        const QString identity = identityOf(lead.finding);
        if (const auto earlier = indexByIdentity.constFind(identity); earlier != indexByIdentity.cend()) {
            absorb(leads[*earlier].finding, lead.finding);
            return;
        }
        indexByIdentity.insert(identity, leads.size());
        leads.append(lead);
    };
    for (const Complaint &failure : scene.failures())
        add(explain(failure, scene));
    for (const Rule &rule : allRules()) {
        for (const Diagnosis &diagnosis : rule.inspect ? rule.inspect(scene) : Diagnoses())
            add({findingOf(diagnosis, rule), {}});
    }
    return foldUnderCauses(leads);
}

/// A log can hold the runs of several projects, and one's success says nothing of another.
bool isSameProject(const Run &earlier, const Run &later)
{
    const auto differ = [](const QString &a, const QString &b) { return !a.isEmpty() && !b.isEmpty() && a != b; };
    return !differ(earlier.sourceFolder, later.sourceFolder)
           && (earlier.outcome != Outcome::Succeeded || !differ(earlier.buildFolder, later.buildFolder));
}

void markRun(Finding &finding, int number)
{
    finding.run = number;
    for (Finding &follower : finding.followers)
        follower.run = number;
}

void clearIfCured(Finding &finding, const QList<Run> &runs, const QList<qsizetype> &successes)
{
    const auto cure =
        std::find_if(std::ranges::lower_bound(successes, finding.run), successes.end(),
                     [&](qsizetype index) { return isSameProject(runs.at(finding.run - 1), runs.at(index)); });
    if (finding.severity == Severity::Note || cure == successes.end())
        return;
    finding.severity = Severity::Note;
    finding.detail += u' ' + tr("Run %1 succeeded later, so this no longer holds.").arg(*cure + 1);
    for (Finding &follower : finding.followers)
        follower.severity = Severity::Note;
}

/// A loop comes first even from an earlier run: it starts only when a configure is done, so a later run that fails
/// has not got past it. Then the latest run, the explained and the certain.
auto importanceOf(const Finding &finding)
{
    return std::tuple(finding.severity, finding.rule != u"reconfigure-loop", -finding.run, isUnexplained(finding),
                      finding.isGuess && finding.severity != Severity::Error);
}

} // namespace

QList<Finding> findProblems(const Build &build)
{
    const QList<Run> runs = build.runs.isEmpty() ? QList<Run>{Run()} : build.runs;
    QList<qsizetype> successes;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (runs.at(index).outcome == Outcome::Succeeded)
            successes.append(index);
    }

    // From the last run back, so that a finding that repeats belongs to the latest run that has it.
    QList<Finding> findings;
    QHash<QString, qsizetype> indexByIdentity;
    for (int number = static_cast<int>(runs.size()); number > 0; --number) {
        for (Finding &finding : examine(Scene(build, runs.at(number - 1), number == runs.size()))) {
            if (const auto later = indexByIdentity.constFind(identityOf(finding)); later != indexByIdentity.cend()) {
                absorb(findings[*later], finding);
                continue;
            }
            markRun(finding, finding.run > 0 ? finding.run : number);
            clearIfCured(finding, runs, successes);
            if (runs.size() == 1)
                markRun(finding, 0);
            indexByIdentity.insert(identityOf(finding), findings.size());
            findings.append(finding);
        }
    }
    return sortedBy(findings, importanceOf);
}

} // namespace buildscope
