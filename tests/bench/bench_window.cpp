// Prints the longest time for which each step holds the UI thread, for the build at the given path.

#include "tests/bench/Timing.h"
#include "tests/support/Builds.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/FilterField.h"
#include "ui/common/SourceCanvas.h"
#include "ui/shell/Opener.h"
#include "ui/shell/ViewTable.h"

#include <QApplication>
#include <QTest>

#include <algorithm>

using namespace buildscope;
using namespace buildscope::bench;

namespace {

/// Runs each step and then the event loop, until the window is at rest and its delays have passed.
void reportLongestStall(const QString &name, test::TestWindow &window, int steps, const std::function<void(int)> &step)
{
    constexpr int delays = 120;
    double longest = 0;
    const auto timed = [&longest](const Work &work) { longest = std::max(longest, millisecondsOf(work)); };
    for (int i = 0; i < steps; ++i) {
        timed([&] { step(i); });
        for (const QDeadlineTimer rest(delays); window.isBusy() || !rest.hasExpired(); QTest::qSleep(1))
            timed([] { QCoreApplication::processEvents(); });
    }
    report(name, longest);
}

void typeInto(const QString &name, test::TestWindow &window, ViewId view, const QByteArray &text)
{
    auto *field = window.visit(view)->findChild<FilterField *>();
    reportLongestStall(name, window, static_cast<int>(text.size()), [&](int i) { QTest::keyClick(field, text.at(i)); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    test::TestWindow window({test::loadText(test::cacheWithLinks(u"app>base"_s))});
    window.visit(ViewId::Files); // Loads the fonts and the syntax definitions, which is part of starting up.
    window.visit(ViewId::Overview);
    reportLongestStall(u"open"_s, window, 1,
                       [&](int) { window.opener().openPaths({QApplication::arguments().value(1)}); });
    const BuildId build = window.navigator().place().build;
    for (const ViewEntry &view : viewTable())
        reportLongestStall(u"show "_s + view.name, window, 1, [&](int) { window.navigator().showView(view.id); });

    const int lines = window.workspace().find(build)->snapshot->sources.first().text.lineCount();
    reportLongestStall(u"open at a line"_s, window, 5,
                       [&](int i) { window.navigator().open(Subject::at({0, lines / 6 * (i + 1)})); });
    auto *canvas = window.visit(ViewId::Files)->findChild<SourceCanvas *>();
    reportLongestStall(u"scroll a page"_s, window, 10, [&](int) { QTest::keyClick(canvas, Qt::Key_PageDown); });
    typeInto(u"search the file"_s, window, ViewId::Files, "absent");
    if (window.currentBuild().hasCache)
        typeInto(u"filter the variables"_s, window, ViewId::Variables, "ion_12");

    const QByteArray sought = "ion_12";
    QTest::keyClick(&window, Qt::Key_K, Qt::ControlModifier);
    reportLongestStall(u"go to anything"_s, window, static_cast<int>(sought.size()),
                       [&](int i) { QTest::keyClick(QApplication::focusWidget(), sought.at(i)); });
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    reportLongestStall(u"reload"_s, window, 2, [&](int) { window.workspace().reload(build); });
    reportLongestStall(u"close"_s, window, 2,
                       [&](int) { window.workspace().close(window.workspace().builds().last().id); });
}
