#include "ui/time/Timeline.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "ui/common/Html.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace buildscope {
namespace {

constexpr int timelineMargin = 12;
constexpr double zoomStep = 1.5;

} // namespace

Timeline::Timeline(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Timeline of the build"));
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would change the scale under the pointer.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void Timeline::showRun(const TimeFactsPtr &facts, const RunSummary &run)
{
    m_scene = {.facts = facts, .layout = run.layout};
    m_scene.criticalPath = m_scene.placesOf(run.criticalPath.steps);
    m_zoom = 1;
    updateRanges();
    updateGeometry();
}

void Timeline::markSteps(const QList<StepId> &steps)
{
    m_scene.isMarked = QList<bool>(steps.isEmpty() ? 0 : m_scene.facts->time.steps.size());
    for (const StepId step : steps)
        m_scene.isMarked[step] = true;
    viewport()->update();
}

bool Timeline::setCurrentStep(StepId step)
{
    makeCurrent(m_scene.placesOf({step}).value(0));
    return m_scene.current.isValid();
}

void Timeline::setZoom(double zoom)
{
    const QRectF area = barArea();
    const QRectF bar = m_scene.current.isValid() ? m_scene.barOf(m_scene.current, scale()) & area : QRectF();
    zoomAround(zoom, (bar.isEmpty() ? area : bar).center());
}

QRectF Timeline::barOf(StepId step) const
{
    const QList<LanePlace> places = m_scene.placesOf({step});
    return places.isEmpty() ? QRectF() : m_scene.barOf(places.first(), scale());
}

QSize Timeline::sizeHint() const
{
    return {0, axisHeight() + m_scene.layout.jobs() * fullLaneHeight() + horizontalScrollBar()->sizeHint().height()};
}

QSize Timeline::minimumSizeHint() const
{
    return {0, axisHeight() + fullLaneHeight() + horizontalScrollBar()->sizeHint().height()};
}

int Timeline::axisHeight() const
{
    return fontMetrics().height() + 6;
}

int Timeline::fullLaneHeight() const
{
    return fontMetrics().height() + 10;
}

QRect Timeline::barArea() const
{
    return viewport()->rect().adjusted(timelineMargin, axisHeight(), 0, 0);
}

TimelineScale Timeline::scale() const
{
    // The lanes grow with the zoom until they have room for their labels.
    const QRect area = barArea();
    const double fittingHeight = std::max(area.height(), 1) / std::max<double>(m_scene.layout.jobs(), 1);
    const double zoomedHeight = std::min<double>(fittingHeight * m_zoom, fontMetrics().height() + 2);
    const double pixels = m_zoom * std::max(area.width(), 1) / std::max<double>(double(m_scene.layout.wall()), 1);
    return {.pixelsPerMillisecond = pixels,
            .left = area.left() - horizontalScrollBar()->value() - double(m_scene.layout.start) * pixels,
            .top = double(area.top() - verticalScrollBar()->value()),
            .laneHeight = std::clamp<double>(std::max(fittingHeight, zoomedHeight), 1, fullLaneHeight())};
}

LanePlace Timeline::placeAt(const QPointF &position) const
{
    constexpr int reach = 3;
    if (!QRectF(barArea()).contains(position))
        return {};
    const TimelineScale now = scale();
    const LanePlace place =
        m_scene.nearest(static_cast<int>((position.y() - now.top) / now.laneHeight), now.momentAt(position.x()));
    const bool isHit = place.isValid() && m_scene.barOf(place, now).adjusted(-reach, 0, reach, 0).contains(position);
    return isHit ? place : LanePlace();
}

LanePlace Timeline::neighbour(int key) const
{
    const LanePlace from = m_scene.current;
    if (!from.isValid())
        return m_scene.nearest(0, scale().momentAt(barArea().left()));
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int last = static_cast<int>(m_scene.layout.lanes.at(from.lane).size()) - 1;
        return {from.lane, std::clamp(from.position + (key == Qt::Key_Left ? -1 : 1), 0, last)};
    }
    const StepRecord &record = m_scene.record(from);
    const int lane = std::clamp(from.lane + (key == Qt::Key_Up ? -1 : 1), 0, m_scene.layout.jobs() - 1);
    return m_scene.nearest(lane, double(record.start + record.end()) / 2);
}

QString Timeline::describe(LanePlace place) const
{
    const BuildTime &time = m_scene.facts->time;
    const StepRecord &record = m_scene.record(place);
    const QString text = tr("%1\n%2, in %3")
                             .arg(stepLabel(time, record.step), durationText(record.duration),
                                  targetLabel(time.steps.at(record.step).target));
    return m_scene.criticalPath.contains(place) ? tr("%1, on the critical path").arg(text) : text;
}

void Timeline::zoomAround(double zoom, const QPointF &anchor)
{
    // Far enough to tell milliseconds apart, and not so far that the width overflows a scroll bar.
    const double most = std::clamp(double(m_scene.layout.wall()) / 20, 32.0, 100'000.0);
    const TimelineScale before = scale();
    m_zoom = std::clamp(zoom, 1.0, most);
    updateRanges();
    const TimelineScale after = scale();
    const double lanes = (anchor.y() - before.top) / before.laneHeight;
    panBy(anchor
          - QPointF(after.left + before.momentAt(anchor.x()) * after.pixelsPerMillisecond,
                    after.top + lanes * after.laneHeight));
}

void Timeline::panBy(const QPointF &distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(distance.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(distance.y()));
}

void Timeline::updateRanges()
{
    const auto setRange = [this](QScrollBar *bar, double whole, int shown) {
        bar->setRange(0, std::max(qRound(whole) - shown, 0));
        bar->setPageStep(shown);
        bar->setSingleStep(fullLaneHeight());
    };
    const QRect area = barArea();
    setRange(horizontalScrollBar(), m_zoom * area.width(), area.width());
    setRange(verticalScrollBar(), m_scene.layout.jobs() * scale().laneHeight, area.height());
    viewport()->update();
}

void Timeline::makeCurrent(LanePlace place)
{
    m_scene.current = place;
    setAccessibleDescription(place.isValid() ? describe(place) : QString());
    viewport()->update();
    if (!place.isValid())
        return;
    const QRectF area = barArea();
    const QRectF bar = m_scene.barOf(place, scale());
    const QPointF toMiddle = area.center() - bar.center();
    panBy({bar.right() <= area.left() || bar.left() >= area.right() ? toMiddle.x() : 0,
           bar.top() < area.top() || bar.bottom() > area.bottom() ? toMiddle.y() : 0});
}

void Timeline::choose(LanePlace place)
{
    makeCurrent(place);
    Q_EMIT stepChosen(place.isValid() ? m_scene.record(place).step : -1);
}

bool Timeline::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const LanePlace place = placeAt(help->pos());
    QToolTip::showText(help->globalPos(), place.isValid() ? plainToolTip(describe(place)) : QString(), viewport());
    return true;
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    if (m_scene.layout.lanes.isEmpty())
        return;
    const Theme theme(palette());
    const QRect area = barArea();
    QPainter painter(viewport());
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.9);
    painter.setFont(small);
    paintTimeAxis(painter, scale(), {area.left(), 0, area.width(), axisHeight()}, theme);
    if (hasFocus())
        painter.fillRect(3, area.top(), 2, area.height(), theme.text(Tone::Accent));
    painter.setClipRect(area.adjusted(-2, -2, 0, 0));
    paintBars(painter, m_scene, scale(), area, theme);
}

void Timeline::resizeEvent(QResizeEvent * /*event*/)
{
    updateRanges();
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y()))
        panBy({double(turn.x() + turn.y()), 0});
    else
        zoomAround(m_zoom * std::pow(zoomStep, double(turn.y()) / int(QWheelEvent::DefaultDeltasPerStep)),
                   event->position());
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    m_dragFrom = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
    m_hasDragged = false;
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dragFrom)
        return;
    const QPoint distance = event->pos() - *m_dragFrom;
    m_hasDragged = m_hasDragged || distance.manhattanLength() >= QApplication::startDragDistance();
    if (m_hasDragged) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_dragFrom = event->pos();
        panBy(distance);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    viewport()->unsetCursor();
    if (std::exchange(m_dragFrom, std::nullopt) && !m_hasDragged)
        choose(placeAt(event->position()));
}

void Timeline::mouseDoubleClickEvent(QMouseEvent *event)
{
    zoomAround(m_zoom * zoomStep * zoomStep, event->position());
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down && !event->modifiers().testFlag(Qt::AltModifier);
    if (isArrow)
        choose(neighbour(key));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        setZoom(m_zoom * zoomStep);
    else if (key == Qt::Key_Minus)
        setZoom(m_zoom / zoomStep);
    else if (key == Qt::Key_0 || key == Qt::Key_Home)
        setZoom(1);
    else if (key == Qt::Key_Escape && m_scene.current.isValid())
        choose({});
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace buildscope
