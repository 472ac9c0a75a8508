#include "core/diagnose/Findings.h"

#include "core/diagnose/Explaining.h"
#include "core/diagnose/Rules.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/recognise/Recogniser.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

using namespace rules;

constexpr qsizetype mostFailures = 500;

void absorb(Finding &finding, const Finding &repeat)
{
    for (const Origin origin : repeat.evidence)
        addEvidence(finding.evidence, origin);
    for (const QString &node : repeat.nodes.mid(0, mostEvidence)) {
        if (!finding.nodes.contains(node))
            finding.nodes.append(node);
    }
}

/// Without a log, the record of CMake's test of a compiler is all that tells why the compiler is unusable.
QList<Diagnostic> failedCompilerTests(const Build &build)
{
    const auto isBroken = [](const Tool &tool) { return !tool.works.value_or(true); };
    QList<Diagnostic> tests;
    for (const Probe &probe : std::ranges::any_of(build.toolchain, isBroken) ? build.probes : QList<Probe>()) {
        if (probe.passed || probe.cause.isEmpty() || !probe.description.contains(u"compiler"))
            continue;
        Diagnostic test{.phase = Phase::Probe, .reason = {probe.cause, probe.origin}, .origin = probe.origin};
        for (const QString &line : probe.output.split(u'\n'))
            test.lines.append({line, probe.origin});
        Recogniser(signaturesOr(build.signatures)).addFacts(test);
        tests.append(test);
    }
    return tests;
}

QList<Diagnostic> failuresOf(const Run &run)
{
    QList<Diagnostic> failures = run.messages + run.failedSteps;
    failures.removeIf([](const Diagnostic &diagnostic) { return !diagnostic.isError; });
    return sortedBy(failures, [](const Diagnostic &failure) { return failure.origin; }).mid(0, mostFailures);
}

/// `seen` is the build as this run saw it.
QList<Finding> examine(const Build &build, const Build &seen, const Run &run)
{
    const RunContext context(seen, run, build.runs.isEmpty() ? failedCompilerTests(build) : failuresOf(run));
    QList<Lead> found;
    if (run.origin.isValid() || !context.failures().isEmpty())
        found = explainRun(context, signaturesOr(build.signatures));
    for (const Inspection &inspection : inspections()) {
        for (const Diagnosis &diagnosis : inspection.inspect(context))
            found.append({diagnosis.finding(inspection.rule.toString())});
    }

    const QList<RuleInfo> known = found.size() > 1 ? knownRules(build) : QList<RuleInfo>();
    QList<Lead> leads;
    QHash<QString, qsizetype> indexByKey;
    for (Lead &lead : found) {
        if (const auto earlier = indexByKey.constFind(lead.finding.key); earlier != indexByKey.cend()) {
            absorb(leads[*earlier].finding, lead.finding);
            continue;
        }
        if (const auto rule = std::ranges::find(known, lead.finding.rule, &RuleInfo::id); rule != known.end())
            lead.explains += rule->explains;
        indexByKey.insert(lead.finding.key, leads.size());
        leads.append(lead);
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
    const bool isCured = runs.at(finding.run - 1).isCured;
    if (finding.severity == Severity::Note || (cure == successes.end() && !isCured))
        return;
    finding.severity = Severity::Note;
    finding.detail += u' '
                      + (isCured ? tr("The build folder has files from a later success, so this no longer holds.")
                                 : tr("Run %1 succeeded later, so this no longer holds.").arg(*cure + 1));
    for (Finding &follower : finding.followers)
        follower.severity = Severity::Note;
}

/// A loop comes first even from an earlier run: it starts only when a configure is done, so a later run that fails
/// has not got past it. Then the latest run. Errors keep the order of the log, and of the rest the certain come first.
auto importanceOf(const Finding &finding)
{
    return std::tuple(finding.severity, finding.rule != u"reconfigure-loop", -finding.run,
                      finding.isGuess && finding.severity != Severity::Error);
}

} // namespace

QList<Finding> findProblems(const Build &build)
{
    // The cache is then all that tells of the last configure.
    const bool lacksLastLog = build.runs.isEmpty() || build.lastRun()->isCured;
    const QList<Run> runs = lacksLastLog ? build.runs + QList<Run>{Run()} : build.runs;
    static const Build unknown;
    QList<qsizetype> successes;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (runs.at(index).outcome == Outcome::Succeeded)
            successes.append(index);
    }

    // From the last run back, so that a finding that repeats belongs to the latest run that has it.
    QList<Finding> findings;
    QHash<QString, qsizetype> indexByKey;
    for (int number = static_cast<int>(runs.size()); number > 0; --number) {
        for (Finding &finding : examine(build, number == runs.size() ? build : unknown, runs.at(number - 1))) {
            if (const auto later = indexByKey.constFind(finding.key); later != indexByKey.cend()) {
                absorb(findings[*later], finding);
                continue;
            }
            markRun(finding, finding.run > 0 ? finding.run : number);
            clearIfCured(finding, runs, successes);
            if (build.runs.size() <= 1 || finding.run > build.runs.size())
                markRun(finding, 0);
            indexByKey.insert(finding.key, findings.size());
            findings.append(finding);
        }
    }
    return sortedBy(findings, importanceOf);
}

} // namespace buildscope
