#include "ui/compare/SummaryCard.h"

#include "ui/common/CommandBox.h"
#include "ui/common/RichText.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace buildscope {

SummaryCard::SummaryCard(QWidget *parent)
    : Card(parent)
    , m_area(new QScrollArea)
{
    setStripe(Tone::Accent);
    m_area->setAccessibleName(tr("Summary of the differences"));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setBackgroundRole(QPalette::Base);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setWidgetResizable(true);
    m_area->setWidget(new RichText(tr("Comparing…")));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 8, 8);
    layout->addWidget(m_area);
}

void SummaryCard::showComparison(const Comparison &comparison)
{
    QList<Html> lines;
    for (qsizetype build = 1; build < comparison.builds.size(); ++build)
        lines.append(Html::bold(comparison.labels.at(build)) + u" "_s + comparison.summaries.at(build));
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(new RichText(Html::lines(lines)));
    for (const BorrowedFix &fix : comparison.fixes) {
        column->addWidget(new RichText(Html::bold(fix.label) + u" "_s + fix.remedy.text));
        column->addWidget(new CommandBox(fix.remedy.command, fix.remedy.needsEditing));
    }
    m_area->setWidget(page);
    m_hasFixes = !comparison.fixes.isEmpty();
    fitHeight();
}

void SummaryCard::resizeEvent(QResizeEvent *event)
{
    Card::resizeEvent(event);
    fitHeight();
}

void SummaryCard::fitHeight()
{
    const int mostLines = m_hasFixes ? 12 : 7;
    const int textHeight = m_area->widget()->heightForWidth(layout()->contentsRect().width());
    m_area->setFixedHeight(std::min(textHeight, mostLines * fontMetrics().lineSpacing()));
}

} // namespace buildscope
