// Times the Graph view on one build.

#include "tests/bench/Timing.h"
#include "tests/support/Builds.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/graph/Exploration.h"
#include "ui/picture/PictureCanvas.h"

#include <QApplication>
#include <QEventLoop>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace buildscope;
using namespace buildscope::bench;

namespace {

/// The targets with the most links, which have the largest neighbourhoods.
QList<NodeId> busiestNodes(const GraphIndex &index, int count)
{
    QList<NodeId> nodes;
    for (NodeId id = 0; id < index.graph().size(); ++id)
        nodes.append(id);
    std::ranges::sort(nodes, {}, [&](NodeId id) { return std::pair(-index.degree(id), id); });
    return nodes.mid(0, count);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const SnapshotPtr snapshot = argc == 2 ? test::loadPath(QApplication::arguments().last()) : nullptr;
    if (!snapshot || snapshot->build.graph.isEmpty()) {
        std::fputs("Usage: bench_graph PATH, where PATH is a build with targets\n", stderr);
        return 2;
    }
    test::TestWindow window({snapshot});
    const View *view = window.visit(ViewId::Graph);
    auto *canvas = view->findChild<PictureCanvas *>();
    const auto *exploration = view->findChild<Exploration *>();

    constexpr int frames = 60;
    bool isLeftward = false;
    const auto pan = [&] {
        isLeftward = !isLeftward;
        QTest::keyClick(canvas, isLeftward ? Qt::Key_Left : Qt::Key_Right, Qt::ShiftModifier);
        canvas->repaint();
    };
    report(u"pan frame"_s, medianOf(frames, pan));
    // Each frame has a zoom of its own, so that no glyph is drawn from a cache.
    const auto zoom = [&] {
        const QPointF centre = canvas->rect().center();
        QWheelEvent wheel(centre, centre, {}, {0, 5}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas, &wheel);
        canvas->repaint();
    };
    report(u"zoom frame"_s, medianOf(frames, zoom));

    QList<NodeId> nodes = busiestNodes(*exploration->index(), 21);
    const auto changeFocus = [&] {
        QEventLoop loop;
        QObject::connect(exploration, &Exploration::answered, &loop, &QEventLoop::quit);
        window.navigator().open({Subject::Kind::Node, snapshot->build.graph.node(nodes.takeFirst()).name});
        loop.exec();
        canvas->repaint();
    };
    report(u"change of focus"_s, medianOf(static_cast<int>(nodes.size()), changeFocus, [&] { window.settle(); }));
    return 0;
}
