#include "ui/graph/MatrixCanvas.h"

#include "ui/picture/PainterSurface.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

// What the matrix shows. MatrixCanvasInput.cpp has how it answers the mouse and the keyboard.

namespace buildscope {
namespace {

constexpr int legibleCell = 14;
constexpr int largestCell = 28;

} // namespace

MatrixCanvas::MatrixCanvas(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Dependency matrix"));
    setFrameShape(QFrame::NoFrame);
}

void MatrixCanvas::setMatrix(const LinkMatrix &matrix)
{
    m_matrix = matrix;
    m_current = {-1, -1};
    fitRows(legibleCell);
}

void MatrixCanvas::setSelected(const QString &key)
{
    const auto row = static_cast<int>(m_matrix.boxes.indexOf(m_matrix.scene.picture.indexOf(key)));
    if (row != m_current.y()) {
        m_current = {row, row};
        revealCurrent();
    }
}

void MatrixCanvas::fit()
{
    fitRows(1);
}

void MatrixCanvas::fitRows(int leastHeight)
{
    const int room = std::min(gridArea().height(), gridArea().width()) - 2;
    setCellHeight(std::max(room / std::max(m_matrix.size(), 1), leastHeight));
}

void MatrixCanvas::setCellHeight(int height)
{
    height = std::clamp(height, 1, largestCell);
    // Wider cells have room for their counts.
    m_cell = {std::clamp((gridArea().width() - 8) / std::max(m_matrix.size(), 1), height, height * 3 / 2), height};
    const QSize excess = m_cell * m_matrix.size() - gridArea().size();
    horizontalScrollBar()->setRange(0, excess.width());
    horizontalScrollBar()->setPageStep(gridArea().width());
    horizontalScrollBar()->setSingleStep(legibleCell);
    verticalScrollBar()->setRange(0, excess.height());
    verticalScrollBar()->setPageStep(gridArea().height());
    verticalScrollBar()->setSingleStep(legibleCell);
    viewport()->update();
}

QRect MatrixCanvas::gridArea() const
{
    return {gridCorner, viewport()->rect().bottomRight()};
}

QRect MatrixCanvas::cellRect(int row, int column) const
{
    const int left = gridCorner.x() + column * m_cell.width() - horizontalScrollBar()->value();
    const int top = gridCorner.y() + row * m_cell.height() - verticalScrollBar()->value();
    return {column < 0 ? 0 : left, row < 0 ? 0 : top, column < 0 ? gridCorner.x() : m_cell.width(),
            row < 0 ? gridCorner.y() : m_cell.height()};
}

QPoint MatrixCanvas::cellAt(QPoint place) const
{
    const QPoint within = place - cellRect(0, 0).topLeft();
    return {place.x() < gridCorner.x() ? -1 : within.x() / m_cell.width(),
            place.y() < gridCorner.y() ? -1 : within.y() / m_cell.height()};
}

QString MatrixCanvas::headingOf(int row) const
{
    const PictureBox &box = m_matrix.boxAt(row);
    return box.note.isEmpty() ? box.label : tr("%1 (%2)").arg(box.label, box.note);
}

void MatrixCanvas::revealCurrent()
{
    if (m_current.y() >= 0) {
        const QRect cell = cellRect(m_current.y(), m_current.x());
        const QRect area = gridArea();
        const auto scroll = [](QScrollBar *bar, int before, int beyond) {
            bar->setValue(bar->value() + std::min(before, std::max(beyond, 0)));
        };
        scroll(horizontalScrollBar(), cell.left() - area.left(), cell.right() - area.right());
        scroll(verticalScrollBar(), cell.top() - area.top(), cell.bottom() - area.bottom());
    }
    viewport()->update();
}

void MatrixCanvas::moveTo(QPoint cell)
{
    if (!QRect(0, 0, m_matrix.size(), m_matrix.size()).contains(cell))
        return;
    m_current = cell;
    revealCurrent();
    const QString rowKey = m_matrix.boxAt(cell.y()).key;
    setAccessibleDescription(tr("Row %1, column %2").arg(headingOf(cell.y()), headingOf(cell.x())));
    if (m_matrix.cells.at(cell.y()).contains(cell.x()))
        Q_EMIT arrowSelected(rowKey, m_matrix.boxAt(cell.x()).key);
    else
        Q_EMIT boxSelected(rowKey);
}

void MatrixCanvas::toggleGroupOf(int row, bool closes)
{
    if (row < 0 || row >= m_matrix.size())
        return;
    const PictureBox box = m_matrix.boxAt(row);
    const QString key = closes ? m_matrix.scene.picture.frames.value(box.frame).key : box.key;
    if (!key.isEmpty())
        Q_EMIT boxActivated(key);
}

void MatrixCanvas::paintCells(QPainter &painter, const Theme &theme, const QRect &cells) const
{
    const QRect whole = cellRect(0, 0) | cellRect(m_matrix.size() - 1, m_matrix.size() - 1);
    if (m_current.y() >= 0) {
        const QRect current = cellRect(m_current.y(), m_current.x());
        painter.fillRect(whole.left(), current.top(), whole.width(), current.height(), theme.fill(Tone::Plain));
        painter.fillRect(current.left(), whole.top(), current.width(), whole.height(), theme.fill(Tone::Plain));
    }
    const int gap = m_cell.height() >= legibleCell / 2 ? 1 : 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        if (gap > 0) {
            painter.fillRect(whole.left(), cellRect(row, 0).bottom(), whole.width(), 1, theme.panel());
        }
        painter.fillRect(cellRect(row, row).adjusted(0, 0, -gap, -gap), theme.border());
        const QMap<int, int> &counts = m_matrix.cells[row];
        for (auto cell = counts.lowerBound(cells.left()); cell != counts.end() && cell.key() <= cells.right(); ++cell) {
            const double weight = m_matrix.largestCount > 1 ? std::log(*cell) / std::log(m_matrix.largestCount) : 1;
            const QRect rect = cellRect(row, cell.key()).adjusted(0, 0, -gap, -gap);
            painter.fillRect(rect,
                             colourOf({cell.key() < row ? Ink::Warning : Ink::Accent, 0.2 + 0.8 * weight}, theme));
            const QString count = *cell < 1000 ? QString::number(*cell) : tr("%1k").arg(*cell / 1000);
            if (m_matrix.largestCount > 1 && m_cell.height() >= legibleCell
                && painter.fontMetrics().horizontalAdvance(count) <= rect.width()) {
                painter.setPen(weight > 0.6 ? theme.background() : theme.text());
                painter.drawText(rect, Qt::AlignCenter, count);
            }
        }
    }
    for (int column = cells.left(); gap > 0 && column <= cells.right(); ++column)
        painter.fillRect(cellRect(0, column).right(), whole.top(), 1, whole.height(), theme.panel());
    if (m_current.y() >= 0) {
        painter.setPen(theme.text());
        painter.drawRect(cellRect(m_current.y(), m_current.x()).adjusted(-1, -1, -1, -1));
    }
}

void MatrixCanvas::paintHeading(QPainter &painter, const Theme &theme, int row, const QRect &rect, bool isCurrent) const
{
    const PictureBox &box = m_matrix.boxAt(row);
    if (isCurrent)
        painter.fillRect(rect, theme.fill(Tone::Accent));
    if (m_cell.height() < legibleCell - 3)
        return;
    const bool isColumn = rect.width() == gridCorner.y();
    QRect text = rect.adjusted(isColumn ? 4 : disclosureWidth, 0, -4, 0);
    if (!isColumn) {
        if (box.frame >= 0) {
            painter.fillRect(rect.left() + 16, rect.top(), 2, rect.height(), theme.border());
            text.adjust(12, 0, 0, 0);
        }
        if (box.shape == BoxShape::Group) {
            icon(u"chevron-right"_s, Tone::Muted)
                .paint(&painter, QRect(text.left() - 15, text.center().y() - 6, 13, 13));
            const QString size = QString::number(m_matrix.scene.members[m_matrix.boxes[row]].size());
            painter.setPen(theme.text(Tone::Muted));
            painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, size);
            text.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(size) - 4, 0);
        }
    }
    const bool isTroubled = box.mark != PictureMark::None && box.shape != BoxShape::Group;
    const bool isBad = box.mark == PictureMark::Missing || box.mark == PictureMark::Broken;
    const Tone troubled = isBad ? Tone::Bad : Tone::Warning;
    painter.setPen(theme.text(isTroubled ? troubled : Tone::Plain));
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(drawnLabel(isTroubled ? headingOf(row) : box.label),
                                                      Qt::ElideMiddle, text.width()));
}

void MatrixCanvas::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme(palette());
    const QRect cells = QRect(cellAt(gridArea().topLeft()), cellAt(gridArea().bottomRight()))
                        & QRect(0, 0, m_matrix.size(), m_matrix.size());
    if (cells.isEmpty())
        return;
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(notePixels - 1);
    painter.setFont(small);
    painter.setPen(theme.text(Tone::Muted));
    painter.drawText(QRect(QPoint(12, 8), gridCorner - QPoint(16, 8)), Qt::AlignBottom | Qt::TextWordWrap,
                     tr("A cell counts the links from its row to its column. Those below the diagonal run against the "
                        "layers."));
    painter.setClipRect(gridArea());
    paintCells(painter, theme, cells);

    small.setPixelSize(std::min(labelPixels - 1, std::max(m_cell.height() - 3, 1)));
    painter.setFont(small);
    painter.setClipRect(0, gridCorner.y(), gridCorner.x(), height());
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        paintHeading(painter, theme, row, cellRect(row, -1), row == m_current.y());
    painter.setClipRect(gridCorner.x(), 0, width(), gridCorner.y());
    for (int column = cells.left(); column <= cells.right(); ++column) {
        const QRect rect = cellRect(-1, column);
        painter.setTransform(QTransform::fromTranslate(rect.left(), rect.height()).rotate(-90));
        paintHeading(painter, theme, column, {{}, rect.size().transposed()}, column == m_current.x());
    }
}

void MatrixCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    setCellHeight(m_cell.height());
}

} // namespace buildscope
