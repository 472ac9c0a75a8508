#include "ui/time/TimelineScene.h"

#include <QSet>

#include <algorithm>

namespace buildscope {

const StepRecord &TimelineScene::record(LanePlace place) const
{
    return facts->time.records.at(layout.lanes.at(place.lane).at(place.position));
}

QRectF TimelineScene::barOf(LanePlace place, const TimelineScale &scale) const
{
    const StepRecord &shown = record(place);
    const double left = scale.xOf(shown.start);
    return {left, scale.top + place.lane * scale.laneHeight, std::max(scale.xOf(shown.end()) - left, 1.0),
            scale.laneHeight};
}

LanePlace TimelineScene::nearest(int lane, double moment) const
{
    if (lane < 0 || lane >= layout.jobs())
        return {};
    const QList<int> &records = layout.lanes.at(lane);
    const auto endOf = [this](int index) { return static_cast<double>(facts->time.records.at(index).end()); };
    const auto next = static_cast<int>(std::ranges::lower_bound(records, moment, {}, endOf) - records.begin());
    const bool isPreviousNearer =
        next == records.size()
        || (next > 0
            && moment - endOf(records.at(next - 1)) < static_cast<double>(record({lane, next}).start) - moment);
    return {lane, isPreviousNearer ? next - 1 : next};
}

QList<LanePlace> TimelineScene::placesOf(const QList<StepId> &steps) const
{
    const QSet<StepId> wanted(steps.cbegin(), steps.cend());
    QList<LanePlace> places;
    for (LanePlace place{0, 0}; place.lane < layout.jobs(); ++place.lane) {
        for (place.position = 0; place.position < layout.lanes.at(place.lane).size(); ++place.position) {
            if (wanted.contains(record(place).step))
                places.append(place);
        }
    }
    return places;
}

} // namespace buildscope
