#include "core/export/html/BuildSections.h"

#include "core/analysis/Glossary.h"
#include "core/analysis/explain/PackageAdvice.h"
#include "core/analysis/summary/BuildSummary.h"
#include "core/export/FindingsText.h"
#include "core/export/GraphWording.h"
#include "core/export/PictureSvg.h"
#include "core/export/RecipeText.h"
#include "core/export/explain/PackageWording.h"
#include "core/export/html/PartSections.h"
#include "core/export/html/RemedyMarkup.h"
#include "core/layout/FirstPicture.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostLinks = 60;

Markup partTable(const QString &heading, const QList<BuildPart> &parts)
{
    Markup rows;
    for (const BuildPart &part : parts)
        rows += Markup::row({part.name, mutedMarkup(part.remark)});
    return Markup::fold(heading.arg(parts.size()), Markup::table({tr("Name"), tr("Holds")}, rows));
}

Markup featureTables(const QList<Feature> &all)
{
    Markup tables;
    for (const FeatureList list : featureLists) {
        const QList<Feature> features = featuresIn(list, all);
        Markup rows;
        for (const Feature &feature : features) {
            rows += Markup::row(
                {codeMarkup(featureLabel(feature, list)) + (feature.isLost ? tr(" (not found)") : QString()),
                 mutedMarkup(feature.help)});
        }
        tables += Markup::fold(headingOf(list).arg(features.size()), Markup::table({tr("Option"), tr("Help")}, rows));
    }
    return tables;
}

Markup overview(const Snapshot &snapshot)
{
    const BuildSummary summary = summaryOf(snapshot);
    Markup cards;
    for (const Tool &tool : summary.tools)
        cards += tag("div class=card", mutedMarkup(tool.title) + tag("div", tag("b", toolGlance(tool))));
    Markup starts;
    for (const StartingPoint &point : summary.startingPoints)
        starts += Markup::row({codeMarkup(point.target), mutedMarkup(point.reason)});
    const std::optional<Recipe> recipe = recipeOf(snapshot.build);
    return tag("p class=lead", summary.sentence) + tag("p class=muted", summary.factTexts().join(u" · "))
           + tag("div class=cards", cards) + tag("p class=muted", summary.unusedText())
           + Markup::table({tr("Start here"), tr("Why")}, starts) + featureTables(summary.features)
           + partTable(tr("Folders: %1"), summary.folders)
           + partTable(tr("Subprojects and bundled libraries: %1"), summary.subprojects)
           + Markup::fold(tr("Configure it the same way"), recipe ? tag("pre", recipeScript(*recipe)) : Markup());
}

Markup findingCard(const Finding &finding, Quotations &quotations)
{
    Markup card = tag("h3", tag("span class=badge", toString(finding.severity)) + u" "_s + finding.title)
                  + tag("p", finding.detail);
    for (qsizetype i = 0; i < finding.remedies.size(); ++i)
        card += remedyMarkup(remedyLabel(finding, i), finding.remedies.at(i));
    Markup followers;
    for (const Finding &follower : finding.followers)
        followers += tag("li", follower.title + u" "_s + quotations.cite(follower.evidence.value(0)));
    card += Markup::fold(tr("What follows from this"), followers.isEmpty() ? followers : tag("ul", followers));
    card += quotations.quote(finding.evidence);
    if (finding.severity == Severity::Note)
        return tag("div class='card note'", card);
    return tag(finding.severity == Severity::Error ? "div class='card error'" : "div class='card warning'", card);
}

Markup findings(const Snapshot &snapshot, Quotations &quotations)
{
    Markup content = tag("p", checkHeadline(snapshot, snapshot.findings) + u' ' + phasesText(snapshot.build) + u' '
                                  + mutedMarkup(checkScope(snapshot).join(u' ')));
    for (const Finding &finding : snapshot.findings)
        content += findingCard(finding, quotations);
    for (const ReadIssue &issue : snapshot.readIssues)
        content +=
            tag("p", tag("b", tr("Could not be read: ")) + issue.message + u" "_s + quotations.cite(issue.origin));
    return content;
}

Markup toolchain(const Snapshot &snapshot, Quotations &quotations)
{
    Markup rows;
    for (const Tool &tool : snapshot.build.toolchain) {
        if (tool.state == Presence::Unknown)
            continue;
        Markup details = tag("div", codeMarkup(tool.path));
        for (const ToolDetail &detail : tool.details) {
            const QString value = detail.value.isEmpty() ? toString(detail.state) : detail.value;
            details += tag("div", mutedMarkup(detail.label + u' ') + (detail.isCode ? codeMarkup(value) : value));
        }
        rows += Markup::row({tool.title, tag("b", toolGlance(tool)), details,
                             tag("span class=place", quotations.cite(tool.evidence.value(0)))});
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
        const Markup links = names.isEmpty() ? mutedMarkup(node.linksRecorded ? tr("nothing") : tr("not recorded"))
                                             : listed(names, mostLinks);
        rows += Markup::row({codeMarkup(node.name), mutedMarkup(kindWords(node)), links});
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

/// The reason and the remedies are those that `explain` prints.
Markup packageDetails(const Snapshot &snapshot, const Package &package)
{
    Markup remedies;
    for (const Remedy &remedy : adviceToUse(snapshot, package))
        remedies += remedyMarkup(remedies.isEmpty() ? tr("To use it:") : tr("Alternative:"), remedy);
    const QString reason = whyNotUsed(snapshot.build, package);
    return (reason.isEmpty() ? codeMarkup(package.location) : mutedMarkup(reason))
           + Markup::fold(tr("How to get it used"), remedies);
}

Markup packages(const Snapshot &snapshot, Quotations &quotations)
{
    Markup rows;
    for (const Package &package : snapshot.build.packages) {
        const QString state =
            package.impact ? tr("%1, %2").arg(stateText(package), toString(*package.impact)) : stateText(package);
        rows += Markup::row({package.name, state, package.version, packageDetails(snapshot, package),
                             tag("span class=place", quotations.cite(package.evidence.value(0)))});
    }
    return Markup::fold(
        packagesTally(snapshot.build),
        Markup::table({tr("Package"), tr("State"), tr("Version"), tr("Details"), tr("Evidence")}, rows));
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
            rows += Markup::row({codeMarkup(variable.name), codeMarkup(variable.value),
                                 mutedMarkup(plainWords.isEmpty() ? variable.help : plainWords)});
            ++count;
        }
        return Markup::fold(heading.arg(count), Markup::table({tr("Name"), tr("Value"), tr("Meaning")}, rows));
    };
    return table(tr("Options and results of searches: %1"), false) + table(tr("Internal entries: %1"), true);
}

} // namespace

QList<ReportSection> buildSections(const SnapshotPtr &snapshot, Quotations &quotations)
{
    QList<ReportSection> sections{{u"overview"_s, tr("Overview"), overview(*snapshot)},
                                  {u"problems"_s, tr("Problems"), findings(*snapshot, quotations)},
                                  {u"toolchain"_s, tr("Toolchain"), toolchain(*snapshot, quotations)},
                                  {u"graph"_s, tr("Graph"), graph(snapshot)},
                                  {u"flags"_s, tr("Flags"), flagsMarkup(snapshot->build, quotations)},
                                  {u"time"_s, tr("Time"), timeMarkup(snapshot->build)},
                                  {u"binaries"_s, tr("Binaries"), binariesMarkup(*snapshot)},
                                  {u"packages"_s, tr("Packages"), packages(*snapshot, quotations)},
                                  {u"variables"_s, tr("Variables"), variables(snapshot->build)}};
    sections.append({u"evidence"_s, tr("Evidence"), quotations.excerpts()});
    sections.removeIf([](const ReportSection &section) { return section.content.isEmpty(); });
    return sections;
}

} // namespace buildscope
