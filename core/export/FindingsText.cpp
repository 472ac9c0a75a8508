#include "core/export/FindingsText.h"

#include "core/analysis/requirements/Baseline.h"
#include "core/diagnose/Rules.h"
#include "core/export/Terminal.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "core/model/binaries/BuildBinaries.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr int indent = 2;
constexpr qsizetype mostPlaces = 4;

TextStyle styleOf(Severity severity)
{
    if (severity == Severity::Error)
        return TextStyle::Red;
    return severity == Severity::Warning ? TextStyle::Yellow : TextStyle::Blue;
}

/// "warning: The title", with the label in colour and further lines indented.
QString heading(const QString &label, TextStyle style, const QString &title, int width)
{
    const QString lines = wrapped(label + u' ' + title, width, indent).trimmed();
    return styled(label, style) + styled(lines.sliced(label.size()), TextStyle::Bold) + u'\n';
}

QString footer(const Snapshot &snapshot, const Finding &finding, int width)
{
    QStringList places;
    for (const Origin origin : finding.evidence) {
        if (origin.isValid())
            places.append(snapshot.describe(origin));
    }
    QString text = places.isEmpty() ? QString() : tr("See %1. ").arg(listed(places, mostPlaces));
    if (finding.run > 0 && snapshot.build.runs.size() > 1)
        text += tr("Run %1 of %2. ").arg(finding.run).arg(snapshot.build.runs.size());
    text += u'[' + finding.rule + u']';
    return styled(wrapped(text, width, indent).chopped(1), TextStyle::Faint) + u'\n';
}

/// Commands that were printed for an earlier finding are not printed again.
QString remediesText(const Finding &finding, const QList<Finding> &printed, int width)
{
    const auto earlier = std::ranges::find(printed, finding.remedies, &Finding::remedies);
    if (earlier != printed.end() && finding.commands().size() > 1)
        return remedyText(remedyLabel(finding, 0), {tr("The same as for “%1”, above.").arg(earlier->title)}, width);
    QString text;
    for (qsizetype i = 0; i < finding.remedies.size(); ++i)
        text += remedyText(remedyLabel(finding, i), finding.remedies.at(i), width);
    return text;
}

/// Title, detail, remedies, followers and evidence.
QString findingText(const Snapshot &snapshot, const Finding &finding, const QList<Finding> &printed, int width)
{
    QString text = heading(toString(finding.severity) + u':', styleOf(finding.severity), finding.title, width);
    if (!finding.detail.isEmpty())
        text += wrapped(finding.detail, width, indent);
    text += remediesText(finding, printed, width);
    constexpr qsizetype mostFollowers = 5;
    for (const Finding &follower : finding.followers.mid(0, mostFollowers))
        text += wrapped(tr("Follows from this: %1").arg(follower.title), width, indent);
    if (const qsizetype more = finding.followers.size() - mostFollowers; more > 0)
        text += wrapped(tr("And %1 more, which --format json lists.").arg(more), width, indent);

    return text + footer(snapshot, finding, width);
}

QString knownFindingText(const Snapshot &snapshot, const Finding &finding, int width)
{
    return heading(tr("known %1:").arg(toString(finding.severity)), TextStyle::Faint, finding.title, width)
           + footer(snapshot, finding, width);
}

QString checkTally(const Snapshot &snapshot, const QList<Finding> &fresh, const QList<Finding> &known)
{
    if (known.isEmpty())
        return checkHeadline(snapshot, fresh);
    return (fresh.isEmpty() ? tr("No new problems.") : tr("New: %1.").arg(findingsTally(fresh))) + u' '
           + tr("Known from the baseline: %1.").arg(findingsTally(known));
}

} // namespace

QString findingLine(const Snapshot &snapshot, const Finding &finding)
{
    const QString place = snapshot.describe(finding.evidence.value(0));
    return place.isEmpty() ? finding.title : tr("%1 (%2)").arg(finding.title, place);
}

QString readIssueText(const Snapshot &snapshot, const ReadIssue &issue)
{
    return issue.origin.isValid() ? tr("%1: %2").arg(snapshot.describe(issue.origin), issue.message) : issue.message;
}

QString findingsTally(const QList<Finding> &findings)
{
    QStringList parts;
    const auto add = [&](Severity severity, const QString &one, const QString &many) {
        if (const qsizetype count = std::ranges::count(findings, severity, &Finding::severity); count > 0)
            parts.append(counted(count, one, many));
    };
    add(Severity::Error, tr("%1 error"), tr("%1 errors"));
    add(Severity::Warning, tr("%1 warning"), tr("%1 warnings"));
    add(Severity::Note, tr("%1 note"), tr("%1 notes"));
    return parts.isEmpty() ? tr("No problems found") : listed(parts);
}

QString packagesTally(const Build &build)
{
    QStringList parts;
    for (const Impact impact : {Impact::Blocking, Impact::Degrading, Impact::Unknown, Impact::Harmless}) {
        if (const qsizetype count = std::ranges::count(build.packages, impact, &Package::impact); count > 0)
            parts.append(grouped(count) + u' ' + toString(impact));
    }
    qsizetype found = 0;
    qsizetype notFoundEntries = 0;
    for (const Package &package : build.packages) {
        found += package.impact ? 0 : 1;
        notFoundEntries += package.notFound.size();
    }
    if (found > 0)
        parts.append(tr("%1 found").arg(grouped(found)));
    QString tally = counted(build.packages.size(), tr("%1 package"), tr("%1 packages"));
    if (build.hasCache && notFoundEntries > 0)
        tally += counted(notFoundEntries, tr(" with %1 NOTFOUND entry"), tr(" with %1 NOTFOUND entries"));
    return parts.isEmpty() ? QString() : tr("%1: %2").arg(tally, parts.join(u", "));
}

QStringList checkScope(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    QStringList files;
    for (const Source &source : snapshot.sources)
        files.append(source.kind == SourceKind::FileApi ? tr("the File API reply") : baseName(source.text.name()));
    files.removeDuplicates();
    QStringList sentences{tr("%1 rules were run on %2.").arg(knownRules(snapshot.build).size()).arg(listed(files, 3))};
    if (const QString tally = packagesTally(build); !tally.isEmpty())
        sentences.append(tally + u'.');
    if (build.binaries && build.binaries->input > BuildBinaries::Input::Build)
        return sentences;
    if (build.runs.isEmpty())
        sentences.append(tr("There is no configure log, so errors that CMake printed cannot be seen."));
    else if (build.outcome == Outcome::Unknown)
        sentences.append(tr("The log does not show how its last configure ended."));
    if (!build.hasCache)
        sentences.append(tr("There is no CMakeCache.txt, so not all options and search results are known."));
    sentences.append(build.disk.checked ? tr("The build's paths were checked against the disk.")
                                        : tr("The build's paths were not checked against a disk."));
    return sentences;
}

QString phasesText(const Build &build)
{
    const Run *run = build.lastRun();
    if (!run || run->isCured)
        return {};
    QStringList steps;
    for (auto phase = run->phases.cbegin(); phase != run->phases.cend(); ++phase) {
        const QString outcome = phase.value() == Outcome::Unknown ? tr("started") : toString(phase.value());
        steps.append(toString(phase.key()) + u' ' + outcome);
    }
    return steps.isEmpty() ? QString() : tr("How far it got: %1.").arg(steps.join(u", "));
}

QString remedyLabel(const Finding &finding, qsizetype index)
{
    if (index > 0)
        return tr("Alternative:");
    return finding.isGuess ? tr("Fix (a guess):") : tr("Fix:");
}

QString remedySentences(const Remedy &remedy)
{
    if (!remedy.needsEditing)
        return remedy.text;
    return remedy.text.endsWith(u':') ? tr("%1, after filling in the placeholder:").arg(remedy.text.chopped(1))
                                      : tr("%1 Fill in the placeholder first.").arg(remedy.text);
}

QString remedyText(const QString &label, const Remedy &remedy, int width)
{
    QString text = wrapped(label + u' ' + remedySentences(remedy), width, indent);
    for (const QString &line : remedy.command.split(u'\n', Qt::SkipEmptyParts))
        text += QString(2 * indent, u' ') + styled(line, TextStyle::Green) + u'\n';
    return text;
}

QString checkHeadline(const Snapshot &snapshot, const QList<Finding> &findings)
{
    if (snapshot.hasCheckableInput || !findings.isEmpty())
        return findingsTally(findings) + u'.';
    const QString headline = tr("Nothing in this input could be checked, so it says nothing about the build's health.");
    return snapshot.build.time ? headline + u' ' + tr("It holds times, which “buildscope-cli time” shows.") : headline;
}

QString findingsText(const Snapshot &snapshot, const QList<Finding> &findings, int width)
{
    QString text;
    QList<Finding> printed;
    for (const Finding &finding : findings) {
        text += findingText(snapshot, finding, printed, width) + u'\n';
        printed.append(finding);
    }
    for (const ReadIssue &issue : snapshot.readIssues)
        text += wrapped(tr("read issue: %1").arg(readIssueText(snapshot, issue)), width);
    return text;
}

QString checkText(const Snapshot &snapshot, const QList<Finding> &findings, int width, const Baseline *baseline,
                  const QStringList &metConditions)
{
    QList<Finding> fresh;
    QList<Finding> known;
    for (const Finding &finding : findings)
        (baseline && baseline->knows(finding) ? known : fresh).append(finding);

    QString text = findingsText(snapshot, fresh, width);
    for (const Finding &finding : known)
        text += knownFindingText(snapshot, finding, width) + u'\n';
    text += styled(wrapped(checkTally(snapshot, fresh, known), width).chopped(1), TextStyle::Bold) + u'\n';
    if (!metConditions.isEmpty())
        text += wrapped(tr("Requirements met: %1.").arg(listed(metConditions, metConditions.size())), width);
    if (const QString phases = phasesText(snapshot.build); !phases.isEmpty())
        text += wrapped(phases, width);
    return text + styled(wrapped(checkScope(snapshot).join(u' '), width).chopped(1), TextStyle::Faint) + u'\n';
}

} // namespace buildscope
