#include "core/layout/PictureLayout.h"

#include "core/layout/DotLayout.h"
#include "core/layout/Graphviz.h"
#include "core/layout/Packing.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <cmath>

namespace buildscope {
namespace {

constexpr qsizetype mostBoxesLaidOut = 300;
constexpr qsizetype mostArrowsLaidOut = 700;
constexpr double margin = 8;
constexpr double islandGap = 22;
constexpr double gridGap = 10;

/// Boxes without arrows need no Graphviz: they are set in columns of one width.
void placeInGrid(Island island, const Picture &picture, PictureLayout &layout)
{
    std::ranges::sort(island.boxes, {}, [&](int box) { return picture.boxes[box].label.toCaseFolded(); });
    QSizeF cell;
    for (const int box : island.boxes)
        cell = cell.expandedTo(layout.boxes[box].size());
    const QSizeF pitch = cell + QSizeF(gridGap, gridGap);
    const auto count = static_cast<double>(island.boxes.size());
    constexpr double aspect = 1.6;
    const double columns = std::max(1.0, std::round(std::sqrt(count * aspect * pitch.height() / pitch.width())));
    const auto rows = static_cast<int>(std::ceil(count / columns));
    for (int index = 0; index < island.boxes.size(); ++index) {
        const auto [column, row] = std::div(index, rows);
        layout.boxes[island.boxes[index]] = QRectF(QPointF(column * pitch.width(), row * pitch.height()), cell);
    }
}

QList<QRectF> framesAround(const Picture &picture, const PictureLayout &layout, const TextWidth &textWidth)
{
    QList<QRectF> frames(picture.frames.size());
    for (int box = 0; box < picture.boxes.size(); ++box) {
        if (const int frame = picture.boxes[box].frame; frame >= 0)
            frames[frame] |= layout.boxes[box].adjusted(-framePadding, -frameHeading, framePadding, framePadding);
    }
    for (int frame = 0; frame < frames.size(); ++frame) {
        const double heading = noteWidth(drawnLabel(picture.frames[frame].label), textWidth) + 4 * framePadding;
        frames[frame].setWidth(std::max(frames[frame].width(), heading));
    }
    return frames;
}

QRectF boundsOf(const Island &island, const Picture &picture, const PictureLayout &layout)
{
    QRectF bounds;
    for (const int box : island.boxes) {
        const int frame = picture.boxes[box].frame;
        bounds |= frame < 0 ? layout.boxes[box] : layout.frames[frame];
    }
    for (const int arrow : island.arrows) {
        for (const QPointF point : layout.arrows[arrow].curve)
            bounds |= QRectF(point, QSizeF(1, 1));
    }
    return bounds;
}

void moveIsland(const Island &island, QPointF offset, PictureLayout &layout)
{
    for (const int box : island.boxes)
        layout.boxes[box].translate(offset);
    for (const int arrow : island.arrows) {
        layout.arrows[arrow].tip += offset;
        for (QPointF &point : layout.arrows[arrow].curve)
            point += offset;
    }
}

/// Each count goes as near the middle of its arrow as it can without covering a box or another count.
void placeCounts(const Picture &picture, PictureLayout &layout)
{
    constexpr double digitWidth = 7;
    QList<QRectF> taken = layout.boxes;
    for (int arrow = 0; arrow < picture.arrows.size(); ++arrow) {
        const int count = picture.arrows[arrow].count;
        if (count < 2)
            continue;
        QRectF plate(0, 0, digitWidth * static_cast<double>(QString::number(count).size()) + 2, notePixels);
        for (const double fraction : {0.55, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.5}) {
            plate.moveCenter(layout.arrows[arrow].pointAt(fraction));
            if (std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(plate); }))
                break;
        }
        layout.arrows[arrow].countPlate = taken.emplace_back(plate);
    }
}

PictureLayout layOutFlowing(ArrowFlow flow, const Picture &picture, const LayoutOptions &options,
                            const Progress &progress)
{
    PictureLayout layout{.arrows = QList<ArrowRoute>(picture.arrows.size()), .flow = flow};
    for (const PictureBox &box : picture.boxes)
        layout.boxes.append(QRectF({}, boxSize(box, options.textWidth)));

    QList<Island> islands = islandsOf(picture);
    std::ranges::sort(islands, {}, [](const Island &island) {
        return std::tuple(-island.arrows.size(), -island.boxes.size(), island.boxes.first());
    });
    placeWithDot(picture, islands, layout, progress);
    for (const Island &island : std::as_const(islands)) {
        if (island.arrows.isEmpty())
            placeInGrid(island, picture, layout);
    }
    layout.frames = framesAround(picture, layout, options.textWidth);

    QList<QRectF> bounds;
    QList<QSizeF> sizes;
    for (const Island &island : std::as_const(islands))
        sizes.append(bounds.emplace_back(boundsOf(island, picture, layout)).size());
    const QList<QRectF> places = packFor(sizes, options.room, islandGap);
    for (int index = 0; index < islands.size(); ++index)
        moveIsland(islands[index], places[index].topLeft() - bounds[index].topLeft() + QPointF(margin, margin), layout);
    layout.frames = framesAround(picture, layout, options.textWidth);
    placeCounts(picture, layout);
    layout.size = outlineOf(places).size() + QSizeF(2 * margin, 2 * margin);
    return layout;
}

} // namespace

QPointF ArrowRoute::pointAt(double fraction) const
{
    const qsizetype segments = curve.size() / 3;
    const double place = fraction * static_cast<double>(segments);
    const qsizetype segment = std::min(static_cast<qsizetype>(place), segments - 1);
    const double t = place - static_cast<double>(segment);
    const double u = 1 - t;
    const QPointF *points = &curve[segment * 3];
    return u * u * u * points[0] + 3 * u * u * t * points[1] + 3 * u * t * t * points[2] + t * t * t * points[3];
}

double PictureLayout::zoomToFit(QSizeF room) const
{
    return scaleToFit(size, room);
}

bool isTooLargeToLayOut(const Picture &picture)
{
    return picture.boxes.size() > mostBoxesLaidOut || picture.arrows.size() > mostArrowsLaidOut;
}

PictureLayout layOut(const Picture &picture, const LayoutOptions &options, const Progress &progress)
{
    if (isTooLargeToLayOut(picture)) {
        return {.error = tr("%L1 boxes and %L2 arrows are too many to lay out quickly, or to read.")
                             .arg(picture.boxes.size())
                             .arg(picture.arrows.size())};
    }
    try {
        PictureLayout first = layOutFlowing(options.flow.value_or(ArrowFlow::Across), picture, options, progress);
        const double zoom = first.zoomToFit(options.room);
        if (options.flow || zoom >= 0.9 || picture.arrows.isEmpty())
            return first;
        PictureLayout down = layOutFlowing(ArrowFlow::Down, picture, options, progress);
        return down.zoomToFit(options.room) > zoom * 1.05 ? down : first;
    } catch (const GraphvizError &error) {
        return {.error = error.message};
    }
}

} // namespace buildscope
