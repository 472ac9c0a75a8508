#include "core/export/SummaryMarkdown.h"

#include "core/analysis/summary/BuildSummary.h"
#include "core/export/FindingsText.h"
#include "core/export/Markdown.h"
#include "core/export/SummaryText.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostBullets = 8;

QString labelled(const QString &label, const QString &text)
{
    return u"- **%1:** %2\n"_s.arg(markdownText(label), markdownText(text));
}

QString toolchainTable(const BuildSummary &summary)
{
    QString rows;
    for (const Tool &tool : summary.tools) {
        rows += u"| %1 | %2 | %3 |\n"_s.arg(markdownText(tool.title), markdownText(toolGlance(tool)),
                                            markdownText(tool.state == Presence::Found ? tool.path : QString()));
    }
    for (const Tool &tool : summary.unusedTools) {
        rows += u"| %1 | %2 | |\n"_s.arg(markdownText(tool.title),
                                         markdownText(tr("%1: found, but nothing uses it").arg(tool.headline())));
    }
    return rows.isEmpty() ? rows : tr("| Toolchain | Version | Path |") + u"\n| --- | --- | --- |\n"_s + rows;
}

QString findingList(const Snapshot &snapshot)
{
    QString list;
    for (const Finding &finding : snapshot.findings.mid(0, mostBullets))
        list += labelled(toString(finding.severity), findingLine(snapshot, finding));
    return list;
}

QString settingList(const Snapshot &snapshot, const BuildSummary &summary)
{
    QString list;
    for (const auto &[label, names] : featureLines(summary))
        list += labelled(label.first(1).toUpper() + label.sliced(1), names);
    for (const ReadIssue &issue : snapshot.readIssues.mid(0, mostBullets))
        list += labelled(tr("Could not be read"), readIssueText(snapshot, issue));
    return list;
}

} // namespace

QString summaryMarkdown(const Snapshot &snapshot)
{
    const BuildSummary summary = summaryOf(snapshot);
    QStringList blocks{u"### %1\n"_s.arg(markdownText(summary.title)),
                       markdownText(summary.sentence + u' ' + summary.factTexts().join(u" · ")).trimmed() + u'\n',
                       toolchainTable(summary),
                       settingList(snapshot, summary),
                       u"**%1**\n"_s.arg(findingsTally(snapshot.findings)),
                       findingList(snapshot)};
    blocks.removeAll(QString());
    return blocks.join(u'\n');
}

} // namespace buildscope
