#pragma once

#include <QWidget>

class QGridLayout;

namespace buildscope {

/// Lays cards out in as many equal columns as fit its width.
class CardGrid : public QWidget
{
public:
    explicit CardGrid(int leastCardWidth, QWidget *parent = nullptr);

    void addCard(QWidget *card);
    void clear();

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    int m_leastCardWidth;
    int m_columns = 0;
    QList<QWidget *> m_cards;
    QGridLayout *m_grid;
};

} // namespace buildscope
