#include "core/analysis/LogOutline.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using Mark = OutlineEntry::Mark;

constexpr qsizetype longestTitle = 200;

QString durationText(double seconds)
{
    if (seconds < 100)
        return tr("%1 s").arg(seconds, 0, 'f', 1);
    return tr("%1 min").arg(seconds / 60, 0, 'f', 1);
}

/// Messages that differ only in their paths are repeats of one.
QString repeatKey(const Diagnostic &message)
{
    QString key = message.isError ? u"E"_s : u"W"_s;
    const QStringView start = QStringView(message.text).left(2 * longestTitle);
    int words = 0;
    for (const QStringView word : start.tokenize(u' ')) {
        if (!word.contains(u'/') && !word.contains(u'\\') && ++words <= 20)
            key += word;
    }
    return key;
}

QString textOf(const QList<LocatedText> &lines)
{
    QStringList texts;
    for (const LocatedText &line : lines)
        texts.append(line.text);
    return texts.join(u'\n');
}

QString placeOf(const Diagnostic &message)
{
    if (message.stack.isEmpty())
        return {};
    const StackFrame &frame = message.stack.first();
    return frame.line > 0 ? baseName(frame.file) + u':' + QString::number(frame.line) : baseName(frame.file);
}

OutlineEntry messageEntry(const Diagnostic &message)
{
    return {.title = message.text.isEmpty() ? placeOf(message) : elided(message.text, longestTitle),
            .mark = message.isError ? Mark::Error : Mark::Warning,
            .origin = message.origin,
            .lastLine = message.lines.isEmpty() ? 0 : message.lines.last().origin.line,
            .text = textOf(message.lines),
            .stack = message.stack};
}

QList<OutlineEntry> foldedMessages(const Run &run, bool errors)
{
    QList<OutlineEntry> entries;
    QHash<QString, qsizetype> indexByKey;
    for (const Diagnostic &message : run.messages) {
        if (message.isError != errors)
            continue;
        const QString key = repeatKey(message);
        if (!indexByKey.contains(key)) {
            indexByKey.insert(key, entries.size());
            entries.append(messageEntry(message));
        }
        OutlineEntry occurrence = messageEntry(message);
        occurrence.note = tr("line %1").arg(message.origin.line);
        entries[indexByKey.value(key)].children.append(std::move(occurrence));
    }
    for (OutlineEntry &entry : entries) {
        if (entry.children.size() == 1)
            entry.children.clear();
        else
            entry.note = tr("%1 times").arg(entry.children.size());
    }
    return entries;
}

OutlineEntry stepEntry(const Diagnostic &step)
{
    const QString made = step.output.isEmpty() ? step.target : baseName(step.output);
    return {.title = made.isEmpty() ? elided(step.lines.first().text, longestTitle) : made,
            .note = made == step.target ? QString() : step.target,
            .mark = Mark::Error,
            .origin = step.origin,
            .text = textOf(step.lines)};
}

OutlineEntry resetEntry(const Variable &changed)
{
    return {.title = changed.name,
            .mark = Mark::Warning,
            .origin = changed.origin,
            .text = changed.name + u"= "_s + changed.value};
}

OutlineEntry compilerEntry(const LoggedCompiler &compiler)
{
    const bool isBroken = compiler.works == false || compiler.id == u"unknown";
    const QString name = compiler.id.isEmpty() ? baseName(compiler.path) : compiler.id + u' ' + compiler.version;
    return {.title = name.trimmed(),
            .note = compiler.language,
            .mark = isBroken ? Mark::Warning : Mark::Good,
            .origin = compiler.evidence.value(0),
            .text = compiler.path};
}

OutlineEntry packageEntry(const LoggedPackage &package)
{
    const Mark absence = package.required ? Mark::Error : Mark::Absent;
    return {.title = package.name,
            .note = package.found ? package.version : tr("not found"),
            .mark = package.found ? Mark::Good : absence,
            .origin = package.origin,
            .text = package.missing.isEmpty() ? package.location : tr("missing: %1").arg(package.missing.join(u' ')),
            .subject = {Subject::Kind::Package, package.name}};
}

/// Each answer once, and the missing first.
QList<OutlineEntry> packageEntries(const Run &run)
{
    QList<OutlineEntry> entries;
    for (const bool found : {false, true}) {
        QSet<QString> seen;
        for (const LoggedPackage &package : run.packages) {
            const QString answer = package.name + u' ' + package.version + QString::number(package.required ? 1 : 0);
            if (package.found == found && !seen.contains(answer)) {
                seen.insert(answer);
                entries.append(packageEntry(package));
            }
        }
    }
    return entries;
}

OutlineEntry checkEntry(const Check &check)
{
    return {.title = check.subject,
            .note = check.result,
            .mark = check.passed ? Mark::Good : Mark::Absent,
            .origin = check.origin,
            .text = check.result};
}

OutlineEntry slowEntry(const TimedStep &step)
{
    return {.title = step.text, .note = durationText(step.seconds), .origin = step.origin};
}

template <class Fact>
QList<OutlineEntry> entriesOf(const QList<Fact> &facts, OutlineEntry (*entryOf)(const Fact &))
{
    QList<OutlineEntry> entries;
    entries.reserve(facts.size());
    for (const Fact &fact : facts)
        entries.append(entryOf(fact));
    return entries;
}

std::pair<QString, Mark> resultOf(const Run &run)
{
    switch (run.outcome) {
    case Outcome::Succeeded:
        return {tr("succeeded"), Mark::Good};
    case Outcome::Failed:
        return {run.failedSteps.isEmpty() || !run.ending.isValid() ? tr("failed") : tr("a step failed"), Mark::Error};
    case Outcome::Looping:
        return {tr("looping"), Mark::Error};
    case Outcome::Unknown:
        break;
    }
    return run.reset ? std::pair(tr("cache reset"), Mark::Warning) : std::pair(tr("no result"), Mark::Absent);
}

} // namespace

OutlineEntry runEntry(const QList<Run> &runs, qsizetype index)
{
    const Run &run = runs.at(index);
    const auto [result, mark] = resultOf(run);
    const QString name = runs.size() == 1 ? tr("Run") : tr("Run %1").arg(index + 1);
    return {.title = tr("%1: %2").arg(name, result),
            .note = run.seconds ? durationText(*run.seconds) : QString(),
            .mark = mark,
            .origin = run.origin,
            .text = run.command.text};
}

bool hasSections(const Run &run)
{
    return !run.messages.isEmpty() || !run.failedSteps.isEmpty() || (run.reset && !run.reset->changed.isEmpty())
           || !run.compilers.isEmpty() || !run.packages.isEmpty() || !run.checks.isEmpty()
           || !run.slowestSteps.isEmpty();
}

QList<OutlineEntry> sectionsOf(const Run &run)
{
    const QList<std::pair<QString, QList<OutlineEntry>>> all{
        {tr("Errors"), foldedMessages(run, true)},
        {tr("Failed steps"), entriesOf(run.failedSteps, stepEntry)},
        {tr("Cache reset for"), entriesOf(run.reset.value_or(CacheReset()).changed, resetEntry)},
        {tr("Warnings"), foldedMessages(run, false)},
        {tr("Compilers"), entriesOf(run.compilers, compilerEntry)},
        {tr("Packages"), packageEntries(run)},
        {tr("Slowest steps"), entriesOf(run.slowestSteps, slowEntry)},
        {tr("Checks"), entriesOf(run.checks, checkEntry)}};
    QList<OutlineEntry> sections;
    for (const auto &[title, entries] : all) {
        if (!entries.isEmpty())
            sections.append({.title = title, .note = QString::number(entries.size()), .children = entries});
    }
    return sections;
}

qsizetype runAt(const QList<Run> &runs, Origin origin)
{
    // Messages can be in a file of their own, and the runs of parallel jobs overlap.
    const auto printedIt = [origin](const Run &run) {
        return std::ranges::count(run.messages, origin, &Diagnostic::origin) > 0
               || std::ranges::count(run.failedSteps, origin, &Diagnostic::origin) > 0
               || (run.reset && std::ranges::count(run.reset->changed, origin, &Variable::origin) > 0);
    };
    const auto spansIt = [origin](const Run &run) {
        return run.origin.file == origin.file && run.origin.line <= origin.line && origin.line <= run.lastLine;
    };
    auto found = std::ranges::find_if(runs, printedIt);
    if (found == runs.end())
        found = std::ranges::find_if(runs, spansIt);
    return found == runs.end() ? -1 : found - runs.begin();
}

LogProblems problemsOf(const QList<Run> &runs)
{
    LogProblems problems;
    for (const Run &run : runs) {
        QSet<QString> seen;
        for (const Diagnostic &message : run.messages) {
            if (const QString key = repeatKey(message); !seen.contains(key)) {
                seen.insert(key);
                problems.places.append(message.origin);
                problems.errors += message.isError ? 1 : 0;
            }
        }
        for (const Diagnostic &step : run.failedSteps)
            problems.places.append(step.origin);
        problems.errors += run.failedSteps.size();
        if (run.reset && !run.reset->changed.isEmpty())
            problems.places.append(run.reset->changed.first().origin);
    }
    std::ranges::sort(problems.places);
    return problems;
}

} // namespace buildscope
