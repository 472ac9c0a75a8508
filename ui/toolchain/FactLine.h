#pragma once

#include "core/model/Tool.h"

#include <QWidget>

namespace buildscope {

/// One line of a card that never wraps: a muted label, then a value that is elided to fit. Paths lose their middle.
class FactLine : public QWidget
{
public:
    explicit FactLine(ToolDetail detail, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ToolDetail m_detail;
};

} // namespace buildscope
