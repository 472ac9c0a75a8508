#include "core/layout/PictureHits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace buildscope {
namespace {

double distanceToSegment(QPointF point, QPointF start, QPointF end)
{
    const QPointF along = end - start;
    const double share = QPointF::dotProduct(point - start, along) / std::max(QPointF::dotProduct(along, along), 1e-6);
    return QLineF(point, start + along * std::clamp(share, 0.0, 1.0)).length();
}

double distanceToRoute(QPointF point, const ArrowRoute &route)
{
    const qsizetype steps = 3 * route.curve.size();
    double nearest = distanceToSegment(point, route.curve.last(), route.tip);
    QPointF previous = route.curve.first();
    for (qsizetype step = 1; step <= steps; ++step) {
        const QPointF next = route.pointAt(static_cast<double>(step) / static_cast<double>(steps));
        nearest = std::min(nearest, distanceToSegment(point, previous, next));
        previous = next;
    }
    return nearest;
}

} // namespace

PicturePart partAt(const PictureLayout &layout, QPointF point, double tolerance)
{
    for (int box = 0; box < layout.boxes.size(); ++box) {
        if (layout.boxes[box].contains(point))
            return {PicturePart::Kind::Box, box};
    }
    for (int frame = 0; frame < layout.frames.size(); ++frame) {
        if (layout.frames[frame].contains(point) && point.y() < layout.frames[frame].top() + frameHeading)
            return {PicturePart::Kind::Frame, frame};
    }
    PicturePart nearest;
    for (int arrow = 0; arrow < layout.arrows.size(); ++arrow) {
        if (const double distance = distanceToRoute(point, layout.arrows[arrow]); distance < tolerance) {
            nearest = {PicturePart::Kind::Arrow, arrow};
            tolerance = distance;
        }
    }
    return nearest;
}

int boxTowards(const PictureLayout &layout, QPointF start, QPointF direction)
{
    constexpr double sidewaysCost = 2;
    int best = -1;
    double leastCost = std::numeric_limits<double>::max();
    for (int box = 0; box < layout.boxes.size(); ++box) {
        const QPointF offset = layout.boxes[box].center() - start;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + sidewaysCost * std::abs(QPointF::dotProduct(offset, direction.transposed()));
        if (ahead > 1 && cost < leastCost) {
            best = box;
            leastCost = cost;
        }
    }
    return best;
}

} // namespace buildscope
