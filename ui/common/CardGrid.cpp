#include "ui/common/CardGrid.h"

#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace buildscope {

CardGrid::CardGrid(int leastCardWidth, QWidget *parent)
    : QWidget(parent)
    , m_leastCardWidth(leastCardWidth)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(10);
    m_grid->setSizeConstraint(QLayout::SetNoConstraint);
}

void CardGrid::addCard(QWidget *card)
{
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_cards.append(card);
    m_columns = 0;
    arrange();
}

void CardGrid::clear()
{
    for (QWidget *card : std::exchange(m_cards, {})) {
        m_grid->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
}

QSize CardGrid::minimumSizeHint() const
{
    return {m_leastCardWidth, 0};
}

void CardGrid::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void CardGrid::arrange()
{
    const int count = static_cast<int>(m_cards.size());
    // In a wide window, cards grow somewhat before further columns are added.
    const int cardWidth = std::max(m_leastCardWidth, std::min(m_leastCardWidth * 3 / 2, width() / 5));
    const int fitting = std::max(1, (width() + m_grid->spacing()) / (cardWidth + m_grid->spacing()));
    // The fewest columns that need no more rows, so that the last row is nearly full.
    const int rows = std::max(1, (count + fitting - 1) / fitting);
    const int columns = rows == 1 ? std::min(fitting, std::max(count, 3)) : (count + rows - 1) / rows;
    if (columns == std::exchange(m_columns, columns))
        return;
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int i = 0; i < count; ++i) {
        m_grid->removeWidget(m_cards[i]);
        m_grid->addWidget(m_cards[i], i / columns, i % columns);
    }
}

} // namespace buildscope
