#include "ui/compare/SummaryCard.h"

#include "ui/common/RichText.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace buildscope {

SummaryCard::SummaryCard(QWidget *parent)
    : Card(parent)
    , m_text(new RichText(tr("Comparing…")))
    , m_area(new QScrollArea)
{
    setStripe(Tone::Accent);
    m_text->setAlignment(Qt::AlignTop);
    m_area->setAccessibleName(tr("Summary of the differences"));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setBackgroundRole(QPalette::Base);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setWidgetResizable(true);
    m_area->setWidget(m_text);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 8, 8);
    layout->addWidget(m_area);
}

void SummaryCard::showComparison(const Comparison &comparison)
{
    QList<Html> lines;
    for (qsizetype build = 1; build < comparison.builds.size(); ++build)
        lines.append(Html::bold(comparison.labels.at(build)) + u" "_s + comparison.summaries.at(build));
    m_text->setHtml(Html::lines(lines));
    fitHeight();
}

void SummaryCard::resizeEvent(QResizeEvent *event)
{
    Card::resizeEvent(event);
    fitHeight();
}

void SummaryCard::fitHeight()
{
    constexpr int mostLines = 7;
    const int textHeight = m_text->heightForWidth(layout()->contentsRect().width());
    m_area->setFixedHeight(std::min(textHeight, mostLines * fontMetrics().lineSpacing()));
}

} // namespace buildscope
