#include "ui/compare/RowPane.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/model/Wording.h"
#include "ui/common/DetailPane.h"
#include "ui/common/EvidencePane.h"
#include "ui/compare/CompareDelegate.h"

#include <algorithm>

namespace buildscope {
namespace {

Html itemHtml(const MarkedItem &item)
{
    switch (item.mark) {
    case MarkedItem::Mark::Added:
        return Html::bold(item.text);
    case MarkedItem::Mark::Removed:
        return Html::struck(item.text);
    case MarkedItem::Mark::Moved:
        return tr("%1 (moved)").arg(item.text);
    case MarkedItem::Mark::Kept:
        break;
    }
    return item.text;
}

Html valueHtml(const ComparedCell &cell)
{
    constexpr qsizetype longestValue = 2000;
    constexpr qsizetype mostItems = 100;
    if (!cell.isKnown())
        return Html::muted(tr("unknown: this build's files do not say"));
    if (!cell.isMarked())
        return cell.isPresent() ? Html(elided(cell.value, longestValue)) : Html::muted(cell.text());
    const QList<MarkedItem> items = cell.items.size() > mostItems ? abridged(cell.items) : cell.items;
    return Html::capped(
        items, mostItems, [](const MarkedItem &item) { return Html::toned(itemHtml(item), toneOf(item.mark)); },
        u" "_s);
}

Html rowHtml(const Comparison &comparison, const ComparedRow &row, qsizetype current)
{
    Html page = Html::paragraph(
        Html::bold(row.subject.kind == Subject::Kind::None ? Html(row.title) : Html::link(row.title, row.subject)));
    for (qsizetype build = 0; build < row.cells.size(); ++build) {
        const ComparedCell &cell = row.cells.at(build);
        const QString &label = comparison.labels.at(build);
        const Html name = build == current ? Html::bold(label) : Html::action(label, QString::number(build));
        const Html remark = cell.remark().isEmpty() ? Html() : Html(u" "_s) + Html::badge(cell.remark());
        page += Html::paragraph(name + u": "_s + valueHtml(cell) + remark);
    }
    return row.effects.isEmpty() ? page : page + Html::paragraph(Html::muted(row.effectsNote()));
}

} // namespace

qsizetype buildThatHas(const ComparedRow &row, qsizetype wanted)
{
    const auto hasIt = [](const ComparedCell &cell) { return cell.state > ComparedCell::State::Absent; };
    if (wanted >= 0 && hasIt(row.cells.at(wanted)))
        return wanted;
    const auto found = std::ranges::find_if(row.cells, hasIt);
    return found == row.cells.end() ? 0 : found - row.cells.begin();
}

RowPane::RowPane(QWidget *parent)
    : QSplitter(parent)
    , m_values(new DetailPane(tr("The selected row in full")))
    , m_evidence(new EvidencePane)
{
    constexpr int half = 5000;
    addWidget(m_values);
    addWidget(m_evidence);
    setChildrenCollapsible(false);
    setSizes({half, half});
    connect(m_values, &DetailPane::subjectActivated, this,
            [this](const Subject &subject) { Q_EMIT subjectActivated(buildThatHas(*m_row, m_build), subject); });
    connect(m_values, &DetailPane::actionActivated, this,
            [this](const QString &build) { showRow(m_comparison, *m_row, build.toInt()); });
    connect(m_evidence, &EvidencePane::subjectActivated, this,
            [this](const Subject &subject) { Q_EMIT subjectActivated(m_build, subject); });
}

void RowPane::showRow(const ComparisonPtr &comparison, const ComparedRow &row, qsizetype build)
{
    m_comparison = comparison;
    m_row = &row;
    m_build = build;
    m_values->setContent(rowHtml(*comparison, row, build));
    m_evidence->showEvidence(comparison->builds.at(build), {row.cells.at(build).origin});
}

} // namespace buildscope
