#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "ui/common/Theme.h"
#include "ui/time/TimelineScene.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace buildscope {
namespace {

class BarPainter
{
public:
    BarPainter(QPainter &painter, const TimelineScene &scene, const TimelineScale &scale, const QRect &area,
               const Theme &theme)
        : m_painter(painter)
        , m_scene(scene)
        , m_scale(scale)
        , m_area(area)
        , m_theme(theme)
        , m_ratio(painter.device()->devicePixelRatio())
        , m_row(qRound(area.width() * m_ratio), 1, QImage::Format_RGB32)
        , m_gap(scale.laneHeight >= 12 ? 2 : int(scale.laneHeight >= 4))
    {
        for (int rank = -1; rank < targetColourCount; ++rank) {
            const QColor colour = targetColour(rank, theme);
            m_colours.append({mix(colour, theme.background(), 0.78F).rgb(), colour.rgb()});
        }
    }

    /// A lane is drawn into one row of pixels, which is then stretched. That is many times quicker than a call to
    /// QPainter for each bar.
    void paintLane(int lane)
    {
        const bool hasRoomForText = m_scale.laneHeight - m_gap >= m_painter.fontMetrics().ascent();
        const int leastLabelled = 6 * m_painter.fontMetrics().averageCharWidth();
        const QList<int> &records = m_scene.layout.lanes.at(lane);
        m_row.fill(m_theme.background());
        auto *const pixels = reinterpret_cast<QRgb *>(m_row.scanLine(0));
        LanePlace place = m_scene.nearest(lane, m_scale.momentAt(m_area.left()));
        for (; place.position < records.size(); ++place.position) {
            const StepRecord &record = m_scene.facts->time.records.at(records.at(place.position));
            const int first = columnOf(record.start);
            const int width = columnOf(record.end()) - first;
            if (first >= m_row.width())
                break;
            if (m_scale.xOf(record.end()) >= m_area.left())
                std::fill_n(pixels + first, width >= 6 ? width - 1 : std::max(width, 1), colourOf(record.step));
            if (hasRoomForText && width >= leastLabelled * m_ratio)
                m_labelled.append(place);
        }
        const QRectF bars = shownPart(m_scene.barOf({lane, 0}, m_scale));
        m_painter.drawImage(QRectF(m_area.left(), bars.top(), m_area.width(), bars.height()), m_row);
    }

    /// After all lanes, since in a low one a label reaches into the next.
    void paintLabels()
    {
        for (const LanePlace place : std::as_const(m_labelled))
            paintLabel(place);
    }

    void outline(LanePlace place, const QPen &pen)
    {
        const QRectF bar = shownPart(m_scene.barOf(place, m_scale));
        if (bar.width() <= 0)
            return;
        m_painter.setPen(pen);
        m_painter.drawRect(bar.adjusted(0, 0, -1, -1));
    }

private:
    int columnOf(Milliseconds moment) const
    {
        return static_cast<int>(std::clamp<double>((m_scale.xOf(moment) - m_area.left()) * m_ratio, 0, m_row.width()));
    }

    bool isShownInFull(StepId step) const { return m_scene.isMarked.isEmpty() || m_scene.isMarked.at(step); }

    QRgb colourOf(StepId step) const
    {
        const int rank = m_scene.facts->targetRanks.at(step);
        return m_colours.at(rank < 0 ? 0 : 1 + rank % targetColourCount).at(isShownInFull(step));
    }

    /// On whole pixels, and cut off just outside the area.
    QRectF shownPart(const QRectF &bar) const
    {
        const double top = std::floor(bar.top());
        const double left = std::floor(std::max<double>(bar.left(), m_area.left() - 2));
        const double right = std::ceil(std::min<double>(bar.right(), m_area.right() + 3));
        return {left, top, right - left, std::max(std::floor(bar.bottom()) - top - m_gap, 1.0)};
    }

    void paintLabel(LanePlace place)
    {
        const BuildTime &time = m_scene.facts->time;
        const StepId step = m_scene.record(place).step;
        const QRectF room = shownPart(m_scene.barOf(place, m_scale)).adjusted(5, 0, -4, 0);
        const PathId source = time.steps.at(step).source;
        const QString label = source < 0 ? stepLabel(time, step) : baseName(time.paths.at(source));
        m_painter.setPen(m_theme.text(isShownInFull(step) ? Tone::Plain : Tone::Muted));
        m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                           m_painter.fontMetrics().elidedText(label, Qt::ElideRight, static_cast<int>(room.width())));
    }

    QPainter &m_painter;
    const TimelineScene &m_scene;
    const TimelineScale &m_scale;
    QRect m_area;
    const Theme &m_theme;
    qreal m_ratio;
    QImage m_row;
    int m_gap;
    QList<LanePlace> m_labelled;
    QList<std::array<QRgb, 2>> m_colours; ///< Faded and full: for no target, and then by rank.
};

/// A round interval that leaves at least this much between two marks.
Milliseconds markInterval(double least)
{
    constexpr Milliseconds hour = 3'600'000;
    constexpr std::array<Milliseconds, 20> intervals{1,      2,       5,       10,      20,        50,     100,
                                                     200,    500,     1000,    2000,    5000,      10'000, 30'000,
                                                     60'000, 120'000, 300'000, 600'000, 1'800'000, hour};
    const auto *found = std::ranges::find_if(intervals, [least](Milliseconds each) { return double(each) >= least; });
    return found == intervals.end() ? hour * static_cast<Milliseconds>(std::ceil(least / hour)) : *found;
}

/// Exact, since neighbouring marks would otherwise read the same: "0.25 s", "1 min 5.2 s".
QString markText(Milliseconds moment, Milliseconds interval)
{
    constexpr Milliseconds minute = 60'000;
    const int decimals = int(interval < 1000) + int(interval < 100) + int(interval < 10);
    const QString seconds = QString::number(toSeconds(moment % minute), 'f', decimals);
    if (moment < minute)
        return tr("%1 s").arg(seconds);
    const QString minutes = tr("%1 min").arg(moment / minute);
    return moment % minute == 0 ? minutes : tr("%1 %2 s").arg(minutes, seconds);
}

} // namespace

void paintBars(QPainter &painter, const TimelineScene &scene, const TimelineScale &scale, const QRect &area,
               const Theme &theme)
{
    if (area.isEmpty())
        return;
    BarPainter bars(painter, scene, scale, area, theme);
    const int first = std::max(static_cast<int>((area.top() - scale.top) / scale.laneHeight), 0);
    for (int lane = first; lane < scene.layout.jobs() && scale.top + lane * scale.laneHeight <= area.bottom(); ++lane)
        bars.paintLane(lane);
    bars.paintLabels();
    for (const LanePlace place : scene.criticalPath)
        bars.outline(place, QPen(theme.text(), 1));
    if (scene.current.isValid())
        bars.outline(scene.current, QPen(theme.text(Tone::Accent), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

void paintTimeAxis(QPainter &painter, const TimelineScale &scale, const QRect &strip, const Theme &theme)
{
    const Milliseconds interval =
        markInterval(16 * painter.fontMetrics().averageCharWidth() / scale.pixelsPerMillisecond);
    const auto first = static_cast<Milliseconds>(std::max(scale.momentAt(strip.left()), 0.0)) / interval * interval;
    painter.fillRect(strip, theme.background());
    for (Milliseconds moment = first; scale.xOf(moment) <= strip.right(); moment += interval) {
        const int x = qRound(scale.xOf(moment));
        const QString text = markText(moment, interval);
        painter.fillRect(x, strip.top() + 2, 1, strip.height() - 4, theme.border());
        painter.setPen(theme.text(Tone::Muted));
        if (x >= 0 && x + 4 + painter.fontMetrics().horizontalAdvance(text) <= strip.right())
            painter.drawText(QRect(x + 4, strip.top(), strip.width(), strip.height()), Qt::AlignVCenter, text);
    }
}

} // namespace buildscope
