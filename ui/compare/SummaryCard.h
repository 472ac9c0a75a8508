#pragma once

#include "core/analysis/compare/Comparison.h"
#include "ui/common/Card.h"

class QScrollArea;

namespace buildscope {

/// Says in words how each build differs, and offers fixes that one takes from another. It is as high as its text, and
/// scrolls once that passes a few lines.
class SummaryCard : public Card
{
    Q_OBJECT

public:
    explicit SummaryCard(QWidget *parent = nullptr);

    void showComparison(const Comparison &comparison);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();

    QScrollArea *m_area;
    bool m_hasFixes = false;
};

} // namespace buildscope
