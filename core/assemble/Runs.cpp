#include "core/assemble/Runs.h"

#include "core/assemble/RunPhases.h"
#include "core/input/InputError.h"
#include "core/model/Wording.h"
#include "core/readers/log/BuildSteps.h"
#include "core/readers/log/ConfigureLines.h"
#include "core/readers/log/LogReader.h"
#include "core/recognise/RunFacts.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostIssues = 20;

struct LogRuns {
    QString name;
    QList<RunPart> parts;

    /// Otherwise it is standard error alone, or the output of a build alone.
    bool showsConfigure() const { return std::ranges::any_of(parts, &RunPart::showsConfigure); }
};

/// The oldest first, where their ages are known.
QList<LogRuns> readLogs(Sources &sources, const Signatures &signatures)
{
    QList<SourceText> texts = sources.ofKind(SourceKind::Log);
    const auto modified = [&sources](const SourceText &text) { return sources.all().at(text.id()).modified; };
    if (std::ranges::all_of(texts, [&](const SourceText &text) { return modified(text).has_value(); }))
        std::ranges::sort(texts, {}, [&](const SourceText &text) { return std::pair(*modified(text), text.id()); });
    Recogniser recogniser(signatures);
    QList<LogRuns> logs;
    for (const SourceText &text : std::as_const(texts)) {
        QList<RunPart> parts = readLog(text, signatures.standaloneAnchors(), sources.progress());
        for (RunPart &part : parts)
            recogniseRun(part.run, recogniser);
        parts.removeIf([](const RunPart &part) {
            return part.run.lastLine == 0 && part.run.phases.isEmpty() && part.run.facts.isEmpty();
        });
        logs.append({text.name(), parts});
    }
    sources.report(recogniser.issues());
    return logs;
}

/// Without the messages and failed steps that the other run has too.
Run newsOf(Run run, const Run &known)
{
    QSet<QString> texts;
    for (const Diagnostic &message : known.messages)
        texts.insert(message.text);
    for (const Diagnostic &step : known.failedSteps)
        texts.insert(step.reason.text);
    QSet<QString> packages;
    for (const LoggedPackage &package : known.packages)
        packages.insert(package.name);
    run.messages.removeIf([&](const Diagnostic &message) { return texts.contains(message.text); });
    run.failedSteps.removeIf([&](const Diagnostic &step) { return texts.contains(step.reason.text); });
    run.packages.removeIf([&](const LoggedPackage &package) { return packages.contains(package.name); });
    return run;
}

qsizetype commonStart(const QString &a, const QString &b)
{
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

/// Standard error or a build's output belongs to the log that is named most like it, and of those to the latest.
LogRuns *partnerOf(const LogRuns &side, QList<LogRuns> &logs)
{
    LogRuns *partner = nullptr;
    for (LogRuns &log : logs) {
        if (log.showsConfigure()
            && (!partner || commonStart(log.name, side.name) >= commonStart(partner->name, side.name)))
            partner = &log;
    }
    return partner;
}

/// Returns false for what cannot be from the same run: a configure's error beside a success.
bool addSideStream(Run &run, const Run &side)
{
    if (run.outcome == Outcome::Succeeded && hasConfigureError(side))
        return false;
    absorb(run, newsOf(side, run));
    if (!run.ending.isValid())
        run.ending = side.ending;
    if (!run.reset)
        run.reset = side.reset;
    return true;
}

void joinSideStreams(QList<LogRuns> &logs)
{
    for (LogRuns &side : logs) {
        LogRuns *partner = side.showsConfigure() ? nullptr : partnerOf(side, logs);
        if (!partner)
            continue;
        // Only the notices of cache resets divide standard error into runs.
        const qsizetype last = partner->parts.size() - 1;
        qsizetype index = side.parts.value(0).run.reset ? 0 : last;
        QList<RunPart> others;
        for (const RunPart &part : std::as_const(side.parts)) {
            if (!addSideStream(partner->parts[std::min(index++, last)].run, part.run))
                others.append(part);
        }
        side.parts = others;
    }
}

/// What standard output says of a run, which is the same in each form of its log.
size_t fingerprintOf(const Run &run)
{
    size_t hash = qHashMulti(0, run.buildFolder, run.ending.isValid());
    for (const LoggedCompiler &compiler : run.compilers)
        hash = qHashMulti(hash, compiler.id, compiler.version, compiler.path);
    for (const Check &check : run.checks)
        hash = qHashMulti(hash, check.subject, check.result);
    for (const LoggedPackage &package : run.packages) {
        if (package.found)
            hash = qHashMulti(hash, package.name, package.location);
    }
    return hash;
}

bool mayBeOneRun(const Run &a, const Run &b)
{
    const bool commandsAgree = !a.showsCommand() || !b.showsCommand()
                               || std::ranges::equal(a.options, b.options, {}, &Variable::value, &Variable::value);
    return a.origin.file != b.origin.file && a.outcome == b.outcome && commandsAgree;
}

/// The form with times or a command says more, so it stays.
void mergeForms(Run &run, Run other)
{
    const auto richness = [](const Run &form) { return std::pair(form.showsCommand(), form.slowestSteps.size()); };
    if (richness(other) > richness(run))
        std::swap(run, other);
    const Run news = newsOf(other, run);
    run.messages += news.messages;
    run.failedSteps += news.failedSteps;
}

QList<Run> distinctRuns(const QList<LogRuns> &logs)
{
    QList<Run> runs;
    QHash<size_t, QList<qsizetype>> earlier;
    for (const LogRuns &log : logs) {
        QHash<size_t, qsizetype> seen;
        for (const RunPart &part : log.parts) {
            // The second of two equal runs in one log pairs with the second in another.
            const size_t fingerprint = fingerprintOf(part.run);
            const qsizetype twin = earlier.value(fingerprint).value(seen[fingerprint]++, -1);
            if (twin >= 0 && part.showsConfigure && mayBeOneRun(runs.at(twin), part.run)) {
                mergeForms(runs[twin], part.run);
            } else {
                earlier[fingerprint].append(runs.size());
                runs.append(part.run);
            }
        }
    }
    return runs;
}

bool isRestartOf(const Run &run, const Run &before)
{
    return before.reset && !run.showsCommand();
}

/// Among runs none of which came to a result, resets of one variable are a loop.
void markLoop(QList<Run>::iterator first, QList<Run>::iterator last)
{
    QHash<QString, int> resets;
    for (auto run = first; run != last; ++run) {
        for (const Variable &changed : run->reset ? run->reset->changed : QList<Variable>())
            ++resets[changed.name];
    }
    const auto repeats = [&resets](const Variable &changed) { return resets.value(changed.name) > 1; };
    for (auto run = first; run != last; ++run) {
        const bool restartsLoop =
            run != first && (run - 1)->outcome == Outcome::Looping && isRestartOf(*run, *(run - 1));
        if (restartsLoop || (run->reset && std::ranges::any_of(run->reset->changed, repeats)))
            run->outcome = Outcome::Looping;
    }
}

void followRestarts(QList<Run> &runs)
{
    const auto hasResult = [](const Run &run) { return run.outcome != Outcome::Unknown; };
    for (auto first = runs.begin(); first != runs.end();) {
        const auto last = std::find_if(first, runs.end(), hasResult);
        markLoop(first, last);
        first = std::find_if_not(last, runs.end(), hasResult);
    }
    for (qsizetype index = 1; index < runs.size(); ++index) {
        Run &run = runs[index];
        const Run &before = runs.at(index - 1);
        if (isRestartOf(run, before) && run.generator.isEmpty())
            run.generator = before.generator;
        if (isRestartOf(run, before))
            run.sourceFolder = before.sourceFolder;
    }
}

QList<ReadIssue> issuesOf(const QList<Run> &runs)
{
    QList<ReadIssue> issues;
    for (auto run = runs.crbegin(); run != runs.crend() && issues.size() < mostIssues; ++run) {
        const bool hasStarted = !run->compilers.isEmpty() || !run->checks.isEmpty()
                                || (run->outcome != Outcome::Failed && !run->lines.isEmpty());
        if (std::max({run->lines.size(), run->checks.size(), run->messages.size()}) >= mostFactsOfRun) {
            issues.prepend({tr("This run is so long that only its first %1 lines, checks and warnings were kept.")
                                .arg(mostFactsOfRun),
                            run->origin});
        }
        if (run->failedSteps.size() >= mostFailedSteps) {
            issues.prepend({tr("More steps failed than the first %1, which were read.").arg(mostFailedSteps),
                            run->failedSteps.last().origin});
        }
        if (hasStarted && !run->ending.isValid()) {
            issues.prepend({tr("The configure that starts at line %1 is cut off before its end.").arg(run->origin.line),
                            {run->origin.file, run->lastLine}});
        }
    }
    return issues;
}

} // namespace

void addRuns(Build &build, Sources &sources, int onlyRun)
{
    if (sources.ofKind(SourceKind::Log).isEmpty() && onlyRun == 0)
        return;
    QList<LogRuns> logs = readLogs(sources, signaturesOr(build.signatures));
    joinSideStreams(logs);
    build.runs = distinctRuns(logs);
    followRestarts(build.runs);
    for (Run &run : build.runs)
        settlePhases(run);
    if (onlyRun > build.runs.size()) {
        throw InputError{tr("There is no run %1: the input holds %2.")
                             .arg(QString::number(onlyRun),
                                  counted(build.runs.size(), tr("%1 configure run"), tr("%1 configure runs")))};
    }
    if (onlyRun > 0)
        build.runs = {build.runs.at(onlyRun - 1)};
    if (!build.runs.isEmpty())
        build.outcome = build.runs.last().outcome;
    sources.report(issuesOf(build.runs));
}

} // namespace buildscope
