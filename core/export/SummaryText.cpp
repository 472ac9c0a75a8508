#include "core/export/SummaryText.h"

#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr int sectionIndent = 2;
constexpr qsizetype mostRows = 10;
constexpr qsizetype mostFeatures = 12;
constexpr qsizetype widestName = 32;
constexpr qsizetype narrowestText = 30;

using Rows = QList<std::pair<QString, QString>>;

QString section(const QString &heading, const QString &body)
{
    return body.isEmpty() ? QString() : u'\n' + styled(heading, TextStyle::Bold) + u'\n' + body;
}

/// Names on the left, and texts wrapped on the right.
QString columns(const Rows &rows, int width, qsizetype most = mostRows)
{
    const Rows shown = rows.mid(0, most);
    qsizetype nameWidth = 0;
    for (const auto &[name, text] : shown)
        nameWidth = std::max(nameWidth, std::min(name.size(), widestName));
    const int margin = sectionIndent + static_cast<int>(nameWidth) + 2;
    QString lines;
    for (const auto &[name, text] : shown) {
        const QString right = wrapped(text, std::max<int>(width, margin + narrowestText), margin);
        const QString left = QString(sectionIndent, u' ') + name;
        lines += name.size() > nameWidth ? left + u'\n' + right : left + right.sliced(left.size());
    }
    if (rows.size() > most)
        lines += wrapped(tr("and %1 more").arg(rows.size() - most), width, sectionIndent);
    return lines;
}

QString attention(const Snapshot &snapshot, const BuildSummary &summary, int width)
{
    Rows rows;
    for (const Finding &finding : snapshot.findings)
        rows.append({toString(finding.severity), findingLine(snapshot, finding)});
    QStringList remarks{findingsTally(snapshot.findings) + u'.'};
    if (!summary.harmless.isEmpty())
        remarks.append(summary.harmless + u'.');
    if (!rows.isEmpty())
        remarks.append(tr("\"buildscope-cli check\" gives causes and fixes."));
    return columns(rows, width) + wrapped(remarks.join(u' '), width, sectionIndent);
}

QString toolchain(const BuildSummary &summary, int width)
{
    Rows rows;
    for (const Tool &tool : summary.tools) {
        QString text = toolGlance(tool);
        if (tool.state == Presence::Found && !tool.path.isEmpty())
            text = tr("%1, %2").arg(text, tool.path);
        rows.append({tool.title, text});
    }
    for (const Tool &tool : summary.unusedTools)
        rows.append({tool.title, tr("%1: found, but nothing uses it").arg(tool.headline())});
    return columns(rows, width, rows.size());
}

QString parts(const QList<BuildPart> &list, int width)
{
    Rows rows;
    for (const BuildPart &part : list)
        rows.append({part.name, part.remark});
    return columns(rows, width);
}

} // namespace

QString summaryText(const Snapshot &snapshot, int width)
{
    const BuildSummary summary = summaryOf(snapshot);
    Rows starts;
    for (const StartingPoint &point : summary.startingPoints)
        starts.append({point.target, point.reason});
    QString issues;
    for (const ReadIssue &issue : snapshot.readIssues)
        issues += wrapped(readIssueText(snapshot, issue), width, sectionIndent);

    QString text = styled(summary.title, TextStyle::Bold) + u'\n' + wrapped(summary.sentence, width);
    if (!summary.facts.isEmpty())
        text += styled(wrapped(summary.factTexts().join(u" · "), width).chopped(1), TextStyle::Faint) + u'\n';
    return text + section(tr("Needs attention"), attention(snapshot, summary, width))
           + section(tr("Toolchain"), toolchain(summary, width)) + section(tr("Start here"), columns(starts, width))
           + section(tr("Features"), columns(featureLines(summary), width))
           + section(tr("Folders"), parts(summary.folders, width))
           + section(tr("Subprojects and bundled libraries"), parts(summary.subprojects, width))
           + section(tr("Could not be read"), issues);
}

QList<std::pair<QString, QString>> featureLines(const BuildSummary &summary)
{
    const QStringList labels{tr("changed"), tr("choices"), tr("on"), tr("off")};
    Rows lines;
    for (const FeatureList list : featureLists) {
        QStringList names;
        for (const Feature &feature : featuresIn(list, summary.features)) {
            const QString label = featureLabel(feature, list);
            names.append(feature.isLost ? tr("%1 (not found)").arg(label) : label);
        }
        if (!names.isEmpty())
            lines.append({labels.at(static_cast<int>(list)), listed(names, mostFeatures)});
    }
    return lines;
}

} // namespace buildscope
