#pragma once

#include "ui/time/TimelineScene.h"

#include <QAbstractScrollArea>

#include <optional>

namespace buildscope {

/// The steps of one run along an axis of time. The wheel zooms, dragging pans, and the arrow keys go from step to step.
class Timeline : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    /// Shows the whole of the run.
    void showRun(const TimeFactsPtr &facts, const RunSummary &run);
    /// Fades all other steps. Without any, none are faded.
    void markSteps(const QList<StepId> &steps);
    /// Brings the step into view. Returns false, and has no current step, if it is not in this run.
    bool setCurrentStep(StepId step);

    double zoom() const { return m_zoom; }
    /// 1 shows the whole run. Keeps the current step, or else the middle, in its place.
    void setZoom(double zoom);

    /// Where the step is in the viewport, which may be out of sight. Null if it is not in this run.
    QRectF barOf(StepId step) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The user chose a step, or -1 for none.
    void stepChosen(StepId step);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int axisHeight() const;
    int fullLaneHeight() const;
    QRect barArea() const;
    TimelineScale scale() const;
    LanePlace placeAt(const QPointF &position) const;
    LanePlace neighbour(int key) const;
    QString describe(LanePlace place) const;
    void zoomAround(double zoom, const QPointF &anchor);
    void panBy(const QPointF &distance);
    void updateRanges();
    void makeCurrent(LanePlace place);
    void choose(LanePlace place);

    TimelineScene m_scene;
    double m_zoom = 1;
    std::optional<QPoint> m_dragFrom;
    bool m_hasDragged = false;
};

} // namespace buildscope
