#include "ui/picture/PictureCanvas.h"

#include "core/model/Wording.h"
#include "ui/common/Html.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace buildscope {
namespace {

using Kind = PicturePart::Kind;

constexpr double zoomStep = 1.2;
constexpr double panStep = 80;
constexpr double arrowReach = 6;

} // namespace

PicturePart PictureCanvas::partUnder(QPointF place) const
{
    const PicturePart part = partAt(m_layout, m_camera.toPicture(place), arrowReach / m_camera.zoom);
    return part.kind == Kind::Frame && m_picture.frames[part.index].key.isEmpty() ? PicturePart() : part;
}

QString PictureCanvas::toolTipOf(PicturePart part) const
{
    switch (part.kind) {
    case Kind::Box: {
        const PictureBox &box = m_picture.boxes[part.index];
        QStringList lines{box.toolTip.isEmpty() ? box.label : box.toolTip};
        for (const int badge : box.badges)
            lines.append(tr("Links %1").arg(m_picture.badges[badge]));
        return lines.join(u'\n');
    }
    case Kind::Arrow: {
        const PictureArrow &arrow = m_picture.arrows[part.index];
        return tr("%1 from %2 to %3")
            .arg(counted(arrow.count, tr("%1 link"), tr("%1 links")), m_picture.boxes[arrow.from].label,
                 m_picture.boxes[arrow.to].label);
    }
    case Kind::Frame:
        return tr("Close this group");
    case Kind::None:
        break;
    }
    return {};
}

void PictureCanvas::setHovered(PicturePart part)
{
    setCursor(part.kind == Kind::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (std::exchange(m_hovered, part) != part)
        relight();
}

void PictureCanvas::pick(PicturePart part)
{
    if (part.kind == Kind::Arrow) {
        m_selectedArrow = part.index;
        relight();
        const PictureArrow arrow = m_picture.arrows.at(part.index);
        Q_EMIT arrowSelected(m_picture.boxes.at(arrow.from).key, m_picture.boxes.at(arrow.to).key);
    } else if (part.kind == Kind::Frame) {
        const QString key = m_picture.frames.at(part.index).key;
        Q_EMIT boxActivated(key);
    } else {
        const QString key = m_picture.boxes.value(part.index).key;
        setSelected(key);
        Q_EMIT boxSelected(key);
    }
}

void PictureCanvas::step(QPointF direction, bool pans)
{
    if (pans) {
        pan(-direction * panStep);
        return;
    }
    const QRectF from = rectOf(m_selectedKey);
    const QPointF start = from.isNull() ? m_camera.toPicture(room().center()) - direction * 1e5 : from.center();
    if (const int box = boxTowards(m_layout, start, direction); box >= 0) {
        m_hovered = {};
        pick({Kind::Box, box});
        revealSelection();
    }
}

void PictureCanvas::pan(QPointF distance)
{
    m_camera.origin += distance;
    m_isFitted = false;
    update();
}

void PictureCanvas::zoomAbout(QPointF place, double factor)
{
    m_camera.zoomAbout(place, factor);
    m_isFitted = false;
    update();
}

void PictureCanvas::closeFrameOfSelection()
{
    const int frame = m_picture.boxes.value(m_picture.indexOf(m_selectedKey)).frame;
    if (!m_picture.frames.value(frame).key.isEmpty())
        pick({Kind::Frame, frame});
}

bool PictureCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QString text = toolTipOf(partUnder(help->pos()));
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAbout(gesture->position(), 1 + gesture->value());
    }
    return QWidget::event(event);
}

void PictureCanvas::leaveEvent(QEvent * /*event*/)
{
    setHovered({});
}

void PictureCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else if (event->button() == Qt::RightButton)
        pick(partUnder(event->position()).kind == Kind::Box ? partUnder(event->position()) : PicturePart());
    else
        event->ignore();
}

void PictureCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt) {
        setHovered(partUnder(event->position()));
        return;
    }
    const QPointF distance = event->position() - *m_pressedAt;
    m_isDragging = m_isDragging || distance.manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging) {
        setCursor(Qt::ClosedHandCursor);
        m_pressedAt = event->position();
        pan(distance);
    }
}

void PictureCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isClick = m_pressedAt && !m_isDragging && event->button() == Qt::LeftButton;
    m_pressedAt.reset();
    m_isDragging = false;
    if (isClick)
        pick(partUnder(event->position()));
    else
        unsetCursor();
}

void PictureCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const PicturePart part = partUnder(event->position());
        part.kind == Kind::Box && event->button() == Qt::LeftButton) {
        const QString key = m_picture.boxes.at(part.index).key;
        Q_EMIT boxActivated(key);
    }
}

void PictureCanvas::wheelEvent(QWheelEvent *event)
{
    constexpr double notch = 120;
    zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / notch));
}

void PictureCanvas::keyPressEvent(QKeyEvent *event)
{
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        step(QPointF(event->key() == Qt::Key_Left ? -1 : 1, 0), pans);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        step(QPointF(0, event->key() == Qt::Key_Up ? -1 : 1), pans);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoomAbout(room().center(), event->key() == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
        break;
    case Qt::Key_0:
    case Qt::Key_Home:
        fit();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const QString key = m_selectedKey; !rectOf(key).isNull())
            Q_EMIT boxActivated(key);
        break;
    case Qt::Key_Backspace:
        closeFrameOfSelection();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace buildscope
