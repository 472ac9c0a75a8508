#include "ui/common/Fold.h"

#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace buildscope {

Fold::Fold(const QString &heading, QWidget *content)
    : m_arrow(iconButton(u"chevron-right"_s, tr("Show or hide")))
    , m_heading(new RichText(Html::muted(heading)))
{
    const int side = fontMetrics().height() + 2;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnMinimumWidth(0, side);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_arrow, 0, 0, Qt::AlignTop);
    grid->addWidget(m_heading, 0, 1);
    m_arrow->setAccessibleName(heading);
    m_arrow->setAutoRaise(true);
    m_arrow->setFixedSize(side, side);
    if (!content) {
        m_arrow->hide();
        return;
    }
    grid->addWidget(content, 1, 1);
    content->hide();
    m_heading->setCursor(Qt::PointingHandCursor);
    connect(m_arrow, &QToolButton::clicked, content, [this, content] {
        content->setVisible(content->isHidden());
        m_arrow->setIcon(icon(content->isHidden() ? u"chevron-right"_s : u"chevron-down"_s));
    });
}

void Fold::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_heading->geometry().contains(event->pos()))
        m_arrow->click();
    else
        QWidget::mousePressEvent(event);
}

} // namespace buildscope
