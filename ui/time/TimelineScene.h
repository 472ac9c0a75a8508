#pragma once

#include "ui/time/TimeFacts.h"

#include <QRectF>

class QPainter;

namespace buildscope {

/// Where the steps of a run lie in a viewport.
struct TimelineScale {
    double pixelsPerMillisecond = 1;
    double left = 0; ///< The x of the run's beginning.
    double top = 0; ///< The y of the first lane.
    double laneHeight = 1;

    double xOf(Milliseconds moment) const { return left + static_cast<double>(moment) * pixelsPerMillisecond; }
    double momentAt(double x) const { return (x - left) / pixelsPerMillisecond; }
};

/// A place in RunLayout::lanes.
struct LanePlace {
    int lane = -1;
    int position = 0;

    bool isValid() const { return lane >= 0; }
    bool operator==(const LanePlace &) const = default;
};

/// One run as a picture: a bar for each step, on a lane for each job.
struct TimelineScene {
    TimeFactsPtr facts;
    RunLayout layout;
    QList<LanePlace> criticalPath;
    QList<bool> isMarked; ///< By StepId. Unless it is empty, the other steps are faded.
    LanePlace current;

    const StepRecord &record(LanePlace place) const;
    QRectF barOf(LanePlace place, const TimelineScale &scale) const;
    /// The step of a lane that runs at a moment, or else the nearest.
    LanePlace nearest(int lane, double moment) const;
    /// The places of those of the steps that are in this run.
    QList<LanePlace> placesOf(const QList<StepId> &steps) const;
};

/// Paints the bars that lie in the area. The cost follows the number of pixels rather than the number of steps.
void paintBars(QPainter &painter, const TimelineScene &scene, const TimelineScale &scale, const QRect &area,
               const Theme &theme);

/// Paints the marks of time into a strip above the bars.
void paintTimeAxis(QPainter &painter, const TimelineScale &scale, const QRect &strip, const Theme &theme);

} // namespace buildscope
