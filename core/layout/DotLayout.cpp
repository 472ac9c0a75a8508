#include "core/layout/DotLayout.h"

#include "core/layout/Graphviz.h"
#include "core/model/Wording.h"

#include <QLineF>
#include <QMap>
#include <QMultiHash>
#include <QTextStream>

#include <algorithm>

namespace buildscope {
namespace {

constexpr double pixelsPerInch = 72;
constexpr double arrowheadLength = 7;

/// The ends of an arrow in the order in which Graphviz is to rank them.
std::pair<int, int> rankedEnds(const PictureArrow &arrow)
{
    return arrow.runsBack ? std::pair(arrow.to, arrow.from) : std::pair(arrow.from, arrow.to);
}

void writeIsland(QTextStream &out, const Picture &picture, const Island &island, const PictureLayout &layout)
{
    out << "digraph {\n"
        << (layout.flow == ArrowFlow::Across ? "rankdir=LR; nodesep=0.15; ranksep=0.45;\n"
                                             : "nodesep=0.3; ranksep=0.36;\n")
        << "node [shape=box, fixedsize=true, label=\"\"]; edge [arrowhead=none];\n";
    // Trades a few crossings for time where the default effort would be felt.
    if (island.arrows.size() > 150)
        out << "mclimit=0.3; nslimit=2;\n";

    QMap<int, QList<int>> boxesByFrame;
    for (const int box : island.boxes)
        boxesByFrame[picture.boxes[box].frame].append(box);
    for (const auto &[frame, boxes] : boxesByFrame.asKeyValueRange()) {
        if (frame >= 0)
            out << "subgraph cluster" << frame << " { margin=" << frameHeading << ";\n";
        for (const int box : std::as_const(boxes)) {
            const QSizeF inches = layout.boxes[box].size() / pixelsPerInch;
            out << box << " [width=" << inches.width() << ", height=" << inches.height() << "];\n";
        }
        if (frame >= 0)
            out << "}\n";
    }
    for (const int arrow : island.arrows) {
        const auto [tail, head] = rankedEnds(picture.arrows[arrow]);
        out << tail << " -> " << head << ";\n";
    }
    out << "}\n";
}

QPointF pointAt(const QList<QByteArray> &words, qsizetype index)
{
    return QPointF(words.value(index).toDouble(), -words.value(index + 1).toDouble()) * pixelsPerInch;
}

/// Shortens a curve that touches its box, to make room for the arrowhead.
ArrowRoute routeAlong(QList<QPointF> curve)
{
    const QPointF tip = curve.last();
    QLineF back(tip, curve[curve.size() - 2]);
    if (back.length() < 1)
        back.setP2(curve[curve.size() - 4]);
    back.setLength(arrowheadLength);
    curve[curve.size() - 2] += back.p2() - tip;
    curve.last() = back.p2();
    return {curve, tip};
}

/// The points of a line "edge tail head count x y x y…", or none if they are not a Bézier curve.
QList<QPointF> curveOf(const QList<QByteArray> &words)
{
    const qsizetype count = words.value(3).toInt();
    QList<QPointF> curve;
    if (count >= 4 && count % 3 == 1 && 4 + 2 * count <= words.size()) {
        for (qsizetype point = 0; point < count; ++point)
            curve.append(pointAt(words, 4 + 2 * point));
    }
    return curve;
}

void readPlain(QByteArray plain, const Picture &picture, PictureLayout &layout)
{
    QMultiHash<std::pair<int, int>, int> unrouted;
    for (int arrow = 0; arrow < picture.arrows.size(); ++arrow)
        unrouted.insert(rankedEnds(picture.arrows[arrow]), arrow);

    for (const QByteArray &line : plain.replace("\\\n", "").split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        const int box = words.value(1).toInt();
        if (words.first() == "node" && box >= 0 && box < layout.boxes.size())
            layout.boxes[box].moveCenter(pointAt(words, 2));
        const std::pair ends(box, words.value(2).toInt());
        if (words.first() != "edge" || !unrouted.contains(ends))
            continue;
        if (QList<QPointF> curve = curveOf(words); !curve.isEmpty()) {
            const int arrow = unrouted.take(ends);
            if (picture.arrows[arrow].runsBack)
                std::ranges::reverse(curve);
            layout.arrows[arrow] = routeAlong(curve);
        }
    }
    if (!unrouted.isEmpty())
        throw GraphvizError{tr("Graphviz failed: its answer is incomplete.")};
}

} // namespace

void placeWithDot(const Picture &picture, const QList<Island> &islands, PictureLayout &layout, const Progress &progress)
{
    QByteArray graphs;
    QTextStream out(&graphs);
    for (const Island &island : islands) {
        if (!island.arrows.isEmpty())
            writeIsland(out, picture, island, layout);
    }
    out.flush();
    if (!graphs.isEmpty())
        readPlain(runDot(graphs, progress), picture, layout);
}

} // namespace buildscope
