#include "core/export/FindingsText.h"

#include "core/export/Terminal.h"
#include "core/model/Wording.h"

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

/// The fix in words, with each of its commands on a line of its own so that it can be copied.
QString fixText(const Finding &finding, int width)
{
    QString text;
    const QString fix = (finding.isGuess ? tr("Fix (a guess): %1") : tr("Fix: %1")).arg(finding.fix);
    for (const QString &line : fix.split(u'\n')) {
        if (finding.commands.contains(line.trimmed()))
            text += QString(2 * indent, u' ') + styled(line.trimmed(), TextStyle::Green) + u'\n';
        else
            text += wrapped(line, width, indent);
    }
    return text;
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

} // namespace

QString findingText(const Snapshot &snapshot, const Finding &finding, int width)
{
    QString text = heading(toString(finding.severity) + u':', styleOf(finding.severity), finding.title, width);
    if (!finding.detail.isEmpty())
        text += wrapped(finding.detail, width, indent);
    if (!finding.fix.isEmpty())
        text += fixText(finding, width);
    for (const Finding &follower : finding.followers)
        text += wrapped(tr("Follows from this: %1").arg(follower.title), width, indent);
    return text + footer(snapshot, finding, width);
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

QString checkText(const Snapshot &snapshot, const QList<Finding> &findings, int width)
{
    QString text;
    for (const Finding &finding : findings)
        text += findingText(snapshot, finding, width) + u'\n';
    for (const ReadIssue &issue : snapshot.readIssues) {
        const QString place = issue.origin.isValid() ? snapshot.describe(issue.origin) + u": "_s : QString();
        text += wrapped(tr("not read: %1%2").arg(place, issue.message), width);
    }
    return text + styled(findingsTally(findings) + u'.', TextStyle::Bold) + u'\n';
}

} // namespace buildscope
