#pragma once

#include <QWidget>

class QToolButton;

namespace buildscope {

/// A line of text beside an arrow. A click on either shows or hides the content beneath.
class Fold : public QWidget
{
    Q_OBJECT

public:
    /// Without content, the line is only indented like those of other folds.
    Fold(const QString &heading, QWidget *content);

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    QToolButton *m_arrow;
    QWidget *m_heading;
};

} // namespace buildscope
