// Times the Graph view on one build. Prints "name<TAB>milliseconds" lines, each a median.

#include "tests/support/Builds.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/graph/Exploration.h"
#include "ui/graph/PictureCanvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace buildscope;

namespace {

/// `prepare` is not timed.
void report(
    const char *name, int rounds, const std::function<void(int)> &step, const std::function<void()> &prepare = [] { })
{
    QList<qint64> nanoseconds;
    for (int round = 0; round < rounds; ++round) {
        prepare();
        QElapsedTimer timer;
        timer.start();
        step(round);
        nanoseconds.append(timer.nsecsElapsed());
    }
    std::ranges::sort(nanoseconds);
    std::printf("%s\t%.1f\n", name, static_cast<double>(nanoseconds[rounds / 2]) / 1e6);
}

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
    report("pan frame", frames, [&](int round) {
        QTest::keyClick(canvas, round % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, Qt::ShiftModifier);
        canvas->repaint();
    });
    // Each frame has a zoom of its own, so that no glyph is drawn from a cache.
    report("zoom frame", frames, [&](int) {
        const QPointF centre = canvas->rect().center();
        QWheelEvent wheel(centre, centre, {}, {0, 5}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas, &wheel);
        canvas->repaint();
    });

    const QList<NodeId> nodes = busiestNodes(*exploration->index(), 21);
    const auto changeFocus = [&](int round) {
        QEventLoop loop;
        QObject::connect(exploration, &Exploration::answered, &loop, &QEventLoop::quit);
        window.navigator().open({Subject::Kind::Node, snapshot->build.graph.node(nodes[round]).name});
        loop.exec();
        canvas->repaint();
    };
    report("change of focus", static_cast<int>(nodes.size()), changeFocus, [&] { window.settle(); });
    return 0;
}
