// Prints the longest time for which using the Flags view holds the UI thread, for the build at the given path.

#include "tests/bench/Timing.h"
#include "tests/support/Builds.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/ItemTree.h"

#include <QApplication>
#include <QScrollBar>
#include <QTest>

using namespace buildscope;
using namespace buildscope::bench;

namespace {

/// Each step includes the painting that it causes.
void reportLongestStep(const QString &name, int steps, const Work &step)
{
    double longest = 0;
    for (int i = 0; i < steps; ++i) {
        longest = std::max(longest, millisecondsOf([&step] {
                               step();
                               QCoreApplication::processEvents();
                           }));
    }
    report(name, longest);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    test::TestWindow window({test::loadPath(QApplication::arguments().value(1))});
    auto *tree = window.visit(ViewId::Flags)->findChild<ItemTree *>();
    tree->expandAll();
    window.settle();
    reportLongestStep(u"scroll a page, with all files listed"_s, 100,
                      [tree] { tree->verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepAdd); });
    reportLongestStep(u"select the next page"_s, 100, [tree] { QTest::keyClick(tree, Qt::Key_PageDown); });
}
