#include "ui/overview/OverviewPage.h"

#include "core/analysis/Glossary.h"
#include "core/analysis/SubjectLookup.h"
#include "core/export/FindingsText.h"
#include "ui/common/Card.h"
#include "ui/common/CardGrid.h"
#include "ui/common/PhaseStrip.h"
#include "ui/common/RichText.h"
#include "ui/overview/OverviewTexts.h"

#include <QBoxLayout>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype shownFindings = 3;
constexpr qsizetype shownItems = 8;
constexpr qsizetype mostItems = 120;
constexpr int sectionGap = 12;
constexpr int columnGap = 28;
constexpr int toolCardWidth = 140;

/// A heading over its content. The term, if it is in the glossary, is explained in the heading's tooltip.
QVBoxLayout *section(const QString &heading, const QList<QWidget *> &content, const QString &term = {})
{
    auto *label = new RichText(Html::section(heading));
    label->setToolTip(plainToolTip(explainTerm(term)));
    auto *column = new QVBoxLayout;
    column->setContentsMargins(0, sectionGap, 0, 0);
    column->setSpacing(6);
    column->addWidget(label);
    for (QWidget *widget : content)
        column->addWidget(widget);
    return column;
}

} // namespace

OverviewPage::OverviewPage(const SnapshotPtr &snapshot, const BuildSummary &summary, const QList<RecipeForms> &recipes)
    : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(24, 20, 24, 24);
    addHeader(summary);
    auto *phases = new PhaseStrip;
    m_column->addWidget(phases);
    phases->showBuild(snapshot->build);
    addAttention(*snapshot, summary);
    addToolchain(summary);

    QList<QVBoxLayout *> columns;
    if (!summary.startingPoints.isEmpty())
        columns.append(section(tr("Start here"), {text(startingPointsHtml(summary.startingPoints))}, u"target"_s));
    for (const FeatureList list : {FeatureList::Changed, FeatureList::Choices})
        columns.append(featureColumn(list, summary));
    columns.append(recipeColumn(snapshot, recipes));
    columns.removeAll(nullptr);
    for (qsizetype left = 0; left < columns.size(); left += 2)
        addColumns(columns.at(left), columns.value(left + 1));
    QVBoxLayout *on = featureColumn(FeatureList::On, summary);
    addColumns(on, featureColumn(FeatureList::Off, summary));
    QVBoxLayout *own = partColumn(tr("Folders: %1"), summary.folders);
    addColumns(own, partColumn(tr("Subprojects and bundled libraries: %1"), summary.subprojects));
    m_column->addStretch(1);
}

void OverviewPage::addHeader(const BuildSummary &summary)
{
    RichText *header = text(headerHtml(summary));
    connect(header, &QLabel::linkHovered, header, [header, facts = summary.facts](const QString &address) {
        const auto fact = std::ranges::find(facts, Html::subjectOf(address), &SummaryFact::subject);
        const bool isOnFact = !address.isEmpty() && fact != facts.end();
        header->setToolTip(isOnFact ? plainToolTip(explainTerm(fact->term)) : QString());
    });
    m_column->addWidget(header);
}

void OverviewPage::addAttention(const Snapshot &snapshot, const BuildSummary &summary)
{
    QList<QWidget *> content;
    const QList<Finding> shown = snapshot.findings.mid(0, shownFindings);
    for (const Finding &finding : shown) {
        Card *box = card(briefFindingHtml(snapshot, finding), finding.title, subjectOf(finding));
        box->setStripe(toneOf(finding.severity));
        content.append(box);
    }
    if (shown.isEmpty()) {
        const QString verdict = findingsTally({});
        const Html scope = Html::muted(checkScope(snapshot).join(u' '));
        Card *box =
            card(Html::paragraph(Html::bold(verdict)) + Html::paragraph(scope), verdict, {Subject::Kind::Finding});
        box->setStripe(Tone::Good);
        content.append(box);
    }
    if (const Html footer = attentionFooterHtml(snapshot, summary, shown.size()); !footer.isEmpty()) {
        content.append(text(footer));
        if (snapshot.build.hasCache && !summary.harmless.isEmpty())
            content.last()->setToolTip(plainToolTip(tr("NOTFOUND: %1").arg(explainTerm(u"NOTFOUND"_s))));
    }
    m_column->addLayout(section(tr("Needs attention"), content));
}

void OverviewPage::addToolchain(const BuildSummary &summary)
{
    if (summary.tools.isEmpty())
        return;
    auto *grid = new CardGrid(toolCardWidth);
    for (const Tool &tool : summary.tools) {
        Card *box =
            card(toolHtml(tool), tr("%1: %2").arg(tool.title, toolGlance(tool)), {Subject::Kind::Tool, tool.id});
        const bool isInferred = tool.state == Presence::Found && tool.certainty == Certainty::Inferred;
        const QString doubt = isInferred ? explainTerm(u"inferred"_s) : QString();
        box->setToolTip(plainToolTip((tool.path + u'\n' + doubt).trimmed()));
        grid->addCard(box);
    }
    QList<QWidget *> content{grid};
    if (!summary.unusedTools.isEmpty())
        content.append(text(Html::link(summary.unusedText(), {Subject::Kind::Tool, summary.unusedTools.first().id})));
    m_column->addLayout(section(tr("Toolchain"), content, u"toolchain"_s));
}

/// A column that is alone takes the whole width.
void OverviewPage::addColumns(QVBoxLayout *left, QVBoxLayout *right)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(columnGap);
    m_column->addLayout(row);
    for (QVBoxLayout *column : {left, right}) {
        if (!column)
            continue;
        auto *holder = new QWidget;
        holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto *stack = new QVBoxLayout(holder);
        stack->setContentsMargins({});
        stack->addLayout(column);
        stack->addStretch(1);
        row->addWidget(holder, 1);
    }
}

QVBoxLayout *OverviewPage::recipeColumn(const SnapshotPtr &snapshot, const QList<RecipeForms> &recipes)
{
    const QString heading = tr("Configure it the same way");
    if (recipes.isEmpty()) {
        const QString reason = tr("The input does not show how the build was configured. Open its CMakeCache.txt, or a "
                                  "log with the cmake command in it.");
        return section(heading, {text(Html::muted(reason))}, u"preset"_s);
    }
    auto *panel = new ReproducePanel(snapshot, recipes);
    connect(panel, &ReproducePanel::linkActivated, this,
            [this](Origin origin) { Q_EMIT subjectActivated(Subject::at(origin)); });
    return section(heading, {panel}, u"preset"_s);
}

QVBoxLayout *OverviewPage::featureColumn(FeatureList list, const BuildSummary &summary)
{
    const QList<Feature> features = featuresIn(list, summary.features);
    if (features.isEmpty())
        return nullptr;
    const auto render = [features, list](qsizetype count) { return featuresHtml(features.first(count), list); };
    return section(headingOf(list).arg(features.size()), {growingList(features.size(), render)}, u"option"_s);
}

QVBoxLayout *OverviewPage::partColumn(const QString &heading, const QList<BuildPart> &parts)
{
    if (parts.isEmpty())
        return nullptr;
    const auto render = [parts](qsizetype count) { return partsHtml(parts.first(count)); };
    return section(heading.arg(parts.size()), {growingList(parts.size(), render)});
}

RichText *OverviewPage::text(const Html &html)
{
    auto *label = new RichText(html);
    label->setAlignment(Qt::AlignTop);
    connect(label, &RichText::subjectActivated, this, &OverviewPage::subjectActivated);
    return label;
}

Card *OverviewPage::card(const Html &html, const QString &accessibleName, const Subject &subject)
{
    auto *box = new Card;
    box->setClickable(true);
    box->setAccessibleName(accessibleName);
    connect(box, &Card::clicked, this, [this, subject] { Q_EMIT subjectActivated(subject); });
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(14, 10, 10, 8);
    column->addWidget(text(html));
    return box;
}

RichText *OverviewPage::growingList(qsizetype size, const std::function<Html(qsizetype)> &render)
{
    const auto content = [size, render](bool isOpen) {
        const qsizetype count = std::min(size, isOpen ? mostItems : shownItems);
        Html html = render(count);
        if (isOpen && count < size)
            html += Html::paragraph(Html::muted(tr("and %1 more: Ctrl+K finds them").arg(size - count)));
        if (size > shownItems)
            html += Html::paragraph(
                isOpen ? Html::action(tr("Show fewer"), u"fewer"_s)
                       : Html::action(tr("Show %1 more").arg(std::min(size, mostItems) - count), u"more"_s));
        return html;
    };
    RichText *list = text(content(false));
    connect(list, &RichText::actionActivated, list,
            [list, content](const QString &action) { list->setHtml(content(action == u"more")); });
    return list;
}

} // namespace buildscope
