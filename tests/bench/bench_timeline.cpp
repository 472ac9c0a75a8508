// Times the frames of the Time view's timeline on one build.

#include "tests/bench/Timing.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Opener.h"
#include "ui/time/Timeline.h"

#include <QApplication>
#include <QScrollBar>

#include <cstdio>

using namespace buildscope;
using namespace buildscope::bench;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: bench_timeline PATH, where PATH is a build with times\n", stderr);
        return 2;
    }
    test::TestWindow window;
    window.resize(1440, 900);
    window.opener().openPaths({QApplication::arguments().last()});
    window.settle();
    auto *timeline = window.visit(ViewId::Time)->findChild<Timeline *>();

    constexpr int frames = 60;
    for (const int zoom : {1, 8, 64, 512}) {
        timeline->setZoom(zoom);
        QScrollBar *bar = timeline->horizontalScrollBar();
        const auto pan = [&] {
            bar->setValue(bar->value() + 7);
            timeline->viewport()->repaint();
        };
        report(u"frame at a zoom of %1"_s.arg(zoom), medianOf(frames, pan));
    }
}
