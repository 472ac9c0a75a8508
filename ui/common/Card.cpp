#include "ui/common/Card.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace buildscope {

Card::Card(QWidget *parent)
    : QWidget(parent)
{
}

void Card::setStripe(Tone tone)
{
    m_stripe = tone;
    update();
}

void Card::setSelected(bool selected)
{
    m_selected = selected;
    update();
}

void Card::setClickable(bool clickable)
{
    m_clickable = clickable;
    setFocusPolicy(clickable ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAttribute(Qt::WA_Hover, clickable);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qreal radius = 8;
    constexpr qreal stripeWidth = 4;
    const Theme theme(palette());
    const bool isMarked = m_selected || hasFocus();
    const qreal inset = isMarked ? 1 : 0.5;
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(m_clickable && underMouse() ? theme.panel() : theme.background());
    painter.setPen(QPen(isMarked ? theme.text(Tone::Accent) : theme.border(), 2 * inset));
    painter.drawPath(outline);
    if (m_stripe != Tone::Plain) {
        painter.setClipRect(QRectF(0, 0, stripeWidth, height()));
        painter.fillPath(outline, theme.text(m_stripe));
    }
}

void Card::mousePressEvent(QMouseEvent *event)
{
    if (m_clickable && event->button() == Qt::LeftButton)
        Q_EMIT clicked();
    else
        QWidget::mousePressEvent(event);
}

void Card::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_clickable && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter))
        Q_EMIT clicked();
    else
        QWidget::keyPressEvent(event);
}

} // namespace buildscope
