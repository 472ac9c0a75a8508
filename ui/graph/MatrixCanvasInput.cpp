#include "ui/graph/MatrixCanvas.h"

#include "core/model/Wording.h"
#include "ui/common/Html.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace buildscope {

bool MatrixCanvas::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QPoint cell = cellAt(help->pos());
    const int last = std::max(cell.x(), cell.y());
    QString text;
    if (last >= 0 && last < m_matrix.size() && std::min(cell.x(), cell.y()) < 0) {
        text = headingOf(last);
    } else if (const int count = m_matrix.cells.value(cell.y()).value(cell.x()); count > 0) {
        text = tr("%1 from %2 to %3")
                   .arg(counted(count, tr("%1 link"), tr("%1 links")), headingOf(cell.y()), headingOf(cell.x()));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport());
    return true;
}

void MatrixCanvas::mousePressEvent(QMouseEvent *event)
{
    const QPoint cell = cellAt(event->pos());
    const int heading = std::max(cell.x(), cell.y());
    if (event->button() == Qt::RightButton)
        moveTo(cell.y() < 0 ? QPoint(heading, heading) : QPoint(cell.y(), cell.y()));
    else if (event->button() != Qt::LeftButton)
        event->ignore();
    else if (cell.x() < 0 && event->pos().x() < disclosureWidth)
        toggleGroupOf(cell.y(), cell.y() >= 0 && cell.y() < m_matrix.size() && m_matrix.boxAt(cell.y()).frame >= 0);
    else
        moveTo(std::min(cell.x(), cell.y()) < 0 ? QPoint(heading, heading) : cell);
}

void MatrixCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint cell = cellAt(event->pos());
    if (event->pos().x() >= disclosureWidth)
        toggleGroupOf(cell.y() < 0 ? cell.x() : cell.y(), false);
}

void MatrixCanvas::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const QPoint place = event->position().toPoint();
    const QPoint cell = cellAt(place);
    setCellHeight(m_cell.height() + (event->angleDelta().y() > 0 ? 2 : -2));
    horizontalScrollBar()->setValue(cell.x() * m_cell.width() - place.x() + gridCorner.x());
    verticalScrollBar()->setValue(cell.y() * m_cell.height() - place.y() + gridCorner.y());
}

void MatrixCanvas::keyPressEvent(QKeyEvent *event)
{
    const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (steps.contains(key))
        moveTo(m_current.y() < 0 ? QPoint() : m_current + steps[key]);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace)
        toggleGroupOf(m_current.y(), key == Qt::Key_Backspace);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        setCellHeight(m_cell.height() + (key == Qt::Key_Minus ? -2 : 2));
    else if (key == Qt::Key_0)
        fit();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace buildscope
