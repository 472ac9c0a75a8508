#include "core/export/html/BuildSections.h"

#include "core/analysis/Glossary.h"
#include "core/analysis/summary/BuildSummary.h"
#include "core/export/FindingsText.h"
#include "core/export/GraphWording.h"
#include "core/export/PictureSvg.h"
#include "core/export/RecipeText.h"
#include "core/layout/FirstPicture.h"
#include "core/model/Wording.h"

#include <utility>

namespace buildscope {
namespace {

constexpr qsizetype mostQuotes = 4;
constexpr qsizetype longestQuote = 300;
constexpr qsizetype mostLinks = 60;

Markup code(const QString &text)
{
    return tag("code", text);
}

Markup muted(const QString &text)
{
    return tag("span class=muted", text);
}

Markup partTable(const QString &heading, const QList<BuildPart> &parts)
{
    Markup rows;
    for (const BuildPart &part : parts)
        rows += Markup::row({part.name, muted(part.remark)});
    return Markup::fold(heading.arg(parts.size()), Markup::table({tr("Name"), tr("Holds")}, rows));
}

Markup featureTable(const QString &heading, const QList<Feature> &features)
{
    Markup rows;
    for (const Feature &feature : features)
        rows +=
            Markup::row({code(feature.name) + (feature.isLost ? tr(" (not found)") : QString()), muted(feature.help)});
    return Markup::fold(heading.arg(features.size()), Markup::table({tr("Option"), tr("Help")}, rows));
}

Markup overview(const Snapshot &snapshot)
{
    const BuildSummary summary = summaryOf(snapshot);
    Markup cards;
    for (const Tool &tool : summary.tools)
        cards += tag("div class=card", muted(tool.title) + tag("div", tag("b", toolGlance(tool))));
    Markup starts;
    for (const StartingPoint &point : summary.startingPoints)
        starts += Markup::row({code(point.target), muted(point.reason)});
    const std::optional<Recipe> recipe = recipeOf(snapshot);
    return tag("p class=lead", summary.sentence) + tag("p class=muted", summary.factTexts().join(u" · "))
           + tag("div class=cards", cards) + Markup::table({tr("Start here"), tr("Why")}, starts)
           + featureTable(tr("Features on: %1"), summary.featuresThatAre(true))
           + featureTable(tr("Features off: %1"), summary.featuresThatAre(false))
           + partTable(tr("Folders: %1"), summary.folders)
           + partTable(tr("Subprojects and bundled libraries: %1"), summary.subprojects)
           + Markup::fold(tr("Configure it the same way"), recipe ? tag("pre", recipeScript(*recipe)) : Markup());
}

/// The page does not hold the files, so it quotes the lines.
Markup quotes(const Snapshot &snapshot, const Evidence &evidence)
{
    Markup lines;
    for (const Origin origin : evidence.mid(0, mostQuotes)) {
        if (!origin.isValid())
            continue;
        const SourceText &text = snapshot.sources.at(origin.file).text;
        const bool hasLine = origin.line > 0 && origin.line <= text.lineCount();
        const QString line = hasLine ? text.line(origin.line).left(longestQuote).trimmed().toString() : QString();
        lines += tag("div", muted(snapshot.describe(origin) + u"  "_s) + line);
    }
    return lines.isEmpty() ? lines : tag("pre", lines);
}

Markup findingCard(const Snapshot &snapshot, const Finding &finding)
{
    Markup card = tag("h3", tag("span class=badge", toString(finding.severity)) + u" "_s + finding.title)
                  + tag("p", finding.detail);
    Markup label = tag("b", finding.isGuess ? tr("Fix (a guess): ") : tr("Fix: "));
    for (const QString &line : finding.fix().split(u'\n', Qt::SkipEmptyParts)) {
        const bool isCommand = finding.commands().contains(line.trimmed());
        card += isCommand ? tag("pre class=command", line.trimmed()) : tag("p", std::exchange(label, {}) + line);
    }
    Markup followers;
    for (const Finding &follower : finding.followers)
        followers += tag("li", findingLine(snapshot, follower));
    card += Markup::fold(tr("What follows from this"), followers.isEmpty() ? followers : tag("ul", followers));
    card += quotes(snapshot, finding.evidence);
    if (finding.severity == Severity::Note)
        return tag("div class='card note'", card);
    return tag(finding.severity == Severity::Error ? "div class='card error'" : "div class='card warning'", card);
}

Markup findings(const Snapshot &snapshot)
{
    Markup content = tag("p", findingsTally(snapshot.findings) + u". "_s + muted(checkScope(snapshot).join(u' ')));
    for (const Finding &finding : snapshot.findings)
        content += findingCard(snapshot, finding);
    for (const ReadIssue &issue : snapshot.readIssues)
        content += tag("p", tag("b", tr("Could not be read: ")) + readIssueText(snapshot, issue));
    return content;
}

Markup toolchain(const Snapshot &snapshot)
{
    Markup rows;
    for (const Tool &tool : snapshot.build.toolchain) {
        if (tool.state == Presence::Unknown)
            continue;
        Markup details = tag("div", code(tool.path));
        for (const ToolDetail &detail : tool.details) {
            const QString value = detail.value.isEmpty() ? toString(detail.state) : detail.value;
            details += tag("div", muted(detail.label + u' ') + (detail.isCode ? code(value) : value));
        }
        rows += Markup::row({tool.title, tag("b", toolGlance(tool)), details,
                             tag("span class='muted place'", snapshot.describe(tool.evidence.value(0)))});
    }
    return Markup::table({tr("Tool"), tr("In use"), tr("Details"), tr("Evidence")}, rows);
}

Markup linkTable(const TargetGraph &graph)
{
    Markup rows;
    for (const Node &node : graph.nodes()) {
        if (!node.isTarget())
            continue;
        QStringList names;
        for (const Link &link : node.links)
            names.append(graph.node(link.to).label());
        const Markup links =
            names.isEmpty() ? muted(node.linksRecorded ? tr("nothing") : tr("not recorded")) : listed(names, mostLinks);
        rows += Markup::row({code(node.name), muted(kindWords(node)), links});
    }
    return Markup::table({tr("Target"), tr("Kind"), tr("Links")}, rows);
}

Markup graph(const SnapshotPtr &snapshot)
{
    if (snapshot->build.graph.isEmpty())
        return tag("p class=muted", whyNoGraph());
    const FirstPicture first = firstPicture(snapshot);
    const PictureLayout layout = layOut(first.picture);
    const Markup table = linkTable(snapshot->build.graph);
    if (!layout.error.isEmpty())
        return tag("p class=muted", layout.error) + table;
    Markup content = tag("figure", Markup::trusted(pictureSvg(first.picture, layout)));
    if (!first.leftOut.isEmpty())
        content += tag("p class=muted", tr("Left out of the picture: %1.").arg(listed(first.leftOut)));
    return content + Markup::fold(tr("Every target and its links"), table);
}

Markup packages(const Build &build)
{
    Markup rows;
    for (const Package &package : build.packages) {
        const QString state = package.impact ? tr("%1, %2").arg(toString(package.state), toString(*package.impact))
                                             : toString(package.state);
        rows += Markup::row({package.name, state, package.version,
                             package.reason.isEmpty() ? code(package.location) : muted(package.reason)});
    }
    return Markup::fold(packagesTally(build),
                        Markup::table({tr("Package"), tr("State"), tr("Version"), tr("Details")}, rows));
}

Markup variables(const Build &build)
{
    const auto table = [&build](const QString &heading, bool internal) {
        Markup rows;
        qsizetype count = 0;
        for (const Variable &variable : build.variables) {
            if (variable.isInternal() != internal)
                continue;
            const QString plainWords = internal ? QString() : explainTerm(variable.name);
            rows += Markup::row(
                {code(variable.name), code(variable.value), muted(plainWords.isEmpty() ? variable.help : plainWords)});
            ++count;
        }
        return Markup::fold(heading.arg(count), Markup::table({tr("Name"), tr("Value"), tr("Meaning")}, rows));
    };
    return table(tr("Options and results of searches: %1"), false) + table(tr("Internal entries: %1"), true);
}

} // namespace

QList<ReportSection> buildSections(const SnapshotPtr &snapshot)
{
    QList<ReportSection> sections{{u"overview"_s, tr("Overview"), overview(*snapshot)},
                                  {u"problems"_s, tr("Problems"), findings(*snapshot)},
                                  {u"toolchain"_s, tr("Toolchain"), toolchain(*snapshot)},
                                  {u"graph"_s, tr("Graph"), graph(snapshot)},
                                  {u"packages"_s, tr("Packages"), packages(snapshot->build)},
                                  {u"variables"_s, tr("Variables"), variables(snapshot->build)}};
    sections.removeIf([](const ReportSection &section) { return section.content.isEmpty(); });
    return sections;
}

} // namespace buildscope
