#include "core/analysis/time/StepLabels.h"
#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/TimedBuild.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/time/TimeModel.h"
#include "ui/time/Timeline.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QTabBar>
#include <QTest>

using namespace buildscope;

namespace {

struct TimePage {
    SnapshotPtr snapshot = test::loadWithTimes(test::timedBuildFiles());
    test::TestWindow window{{snapshot}};
    View *view = window.visit(ViewId::Time);
    Timeline *timeline = view->findChild<Timeline *>();
    ItemTree *tree = view->findChild<ItemTree *>();
    QTabBar *tabs = view->findChild<QTabBar *>();
    QAbstractItemModelTester tester{tree->model()};

    QString details() const { return view->findChild<DetailPane *>()->toPlainText().simplified(); }

    QString rows() const
    {
        QStringList names;
        for (QModelIndex row = tree->model()->index(0, 0); row.isValid(); row = tree->indexBelow(row))
            names.append(row.data().toString());
        return names.join(u", ");
    }

    QRectF bar(const QString &label) const
    {
        StepId step = 0;
        while (stepLabel(*snapshot->build.time, step) != label)
            ++step;
        return timeline->barOf(step);
    }

    /// Near the end of a bar, where there is no text.
    QColor colourOf(const QString &label) const
    {
        const QRectF shown = bar(label);
        return timeline->viewport()->grab().toImage().pixelColor(QPointF(shown.right() - 5, shown.top() + 3).toPoint());
    }

    void clickTab(TimeList list) const
    {
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(list)).center());
    }

    void follow(const QString &link) const
    {
        auto *pane = view->findChild<DetailPane *>();
        QTextCursor cursor = pane->document()->find(link);
        cursor.setPosition(cursor.selectionStart() + 1);
        QTest::mouseClick(pane->viewport(), Qt::LeftButton, {}, pane->cursorRect(cursor).center());
    }
};

} // namespace

class TimeViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensOnTheLimitAndTheCostliestHeaders()
    {
        const TimePage page;
        QVERIFY(test::visibleText(page.view).contains(u"6 steps took 34 s on 2 jobs. More jobs would hardly help"));
        QCOMPARE(page.rows(), u"core, app");
        QVERIFY2(page.details().contains(u"COST MOST TO CHANGE 32 s ops.h"), qPrintable(page.details()));
        QCOMPARE(page.colourOf(u"core/gemm.c"_s), page.colourOf(u"core/tensor.c"_s));
        QVERIFY(page.colourOf(u"core/gemm.c"_s) != page.colourOf(u"link app"_s));
        QVERIFY(page.bar(u"core/gemm.c"_s).height() >= page.timeline->fontMetrics().height());
    }

    void leavesRoomForASentenceOfTwoLines()
    {
        TimePage page;
        const qreal height = page.bar(u"main.c"_s).height();
        const QString sentence = test::visibleText(page.view).section(u'\n', 0, 0);
        page.window.resize(page.window.fontMetrics().horizontalAdvance(sentence), page.window.height());
        page.view->showBuild(page.snapshot);
        page.window.settle();
        QTRY_COMPARE(page.bar(u"main.c"_s).height(), height);
    }

    void hasAListBehindEachTab()
    {
        const TimePage page;
        page.clickTab(TimeList::Folders);
        QCOMPARE(page.rows(), u"core, .");
        page.clickTab(TimeList::CriticalPath);
        QCOMPARE(page.rows(), u"generate ops.h, core/gemm.c, link libcore.a, link app");
        page.clickTab(TimeList::Compiler);
        QVERIFY(page.rows().endsWith(u"core/tensor.h"));
        page.clickTab(TimeList::Configure);
        QVERIFY(page.details().contains(u"--profiling-output=/home/user/engine/build/profile.json"));
    }

    void leadsFromAStepToItsFlagsAndTarget()
    {
        TimePage page;
        QTest::mouseClick(page.timeline->viewport(), Qt::LeftButton, {}, page.bar(u"core/gemm.c"_s).center().toPoint());
        QCOMPARE(page.tree->currentIndex().data().toString(), u"core/gemm.c");
        QVERIFY2(page.details().contains(u"30 s, from 2.0 s into its run critical path"), qPrintable(page.details()));
        page.follow(u"Its flags"_s);
        QCOMPARE(page.window.navigator().place().view, ViewId::Flags);
        QCOMPARE(page.window.navigator().place().subject.name, u"CMakeFiles/core.dir/core/gemm.c.o");

        page.window.navigator().back();
        page.window.settle();
        QCOMPARE(page.tree->currentIndex().data().toString(), u"core/gemm.c");
        page.window.navigator().showIn(ViewId::Time, {Subject::Kind::Node, u"app"_s});
        page.follow(u"link app"_s);
        QCOMPARE(page.tree->currentIndex().data().toString(), u"link app");
    }

    void zoomsAroundThePointerAndPans()
    {
        const TimePage page;
        QWidget *viewport = page.timeline->viewport();
        const QRectF before = page.bar(u"main.c"_s);
        QWheelEvent wheel(before.center(), before.center(), {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport, &wheel);
        const QRectF zoomed = page.bar(u"main.c"_s);
        QVERIFY(zoomed.width() > 3 * before.width());
        QVERIFY(qAbs(zoomed.center().x() - before.center().x()) <= 1);

        const QPoint from = zoomed.center().toPoint();
        QTest::mousePress(viewport, Qt::LeftButton, {}, from);
        QTest::mouseMove(viewport, from - QPoint(40, 0));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, from - QPoint(40, 0));
        QCOMPARE(qRound(zoomed.left() - page.bar(u"main.c"_s).left()), 40);
        QVERIFY(!page.tree->currentIndex().isValid());

        test::clickButton(page.view, u"Fit"_s);
        QCOMPARE(page.bar(u"main.c"_s), before);
    }

    void goesFromStepToStepByKeys()
    {
        const TimePage page;
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Plus, Qt::Key_Down, Qt::Key_Escape}) {
            QTest::keyClick(page.timeline, key);
            visited.append(page.tree->currentIndex().data().toString());
        }
        QCOMPARE(visited.join(u", "), u"generate ops.h, core/tensor.c, core/tensor.c, core/gemm.c, ");
        QCOMPARE(page.timeline->zoom(), 1.5);
    }

    void marksWhatAChangeRebuilds()
    {
        TimePage page;
        const QColor full = page.colourOf(u"core/gemm.c"_s);
        page.follow(u"core/tensor.h"_s);
        page.window.settle();
        QVERIFY2(page.details().startsWith(u"If you change core/tensor.h 4 steps run again"),
                 qPrintable(page.details()));
        QCOMPARE(page.colourOf(u"core/tensor.c"_s), full);
        QVERIFY(page.colourOf(u"core/gemm.c"_s) != full);

        page.view->findChild<FilterField *>()->setFilter(u"yaml"_s);
        page.window.settle();
        QCOMPARE(page.rows(), u"ops.yaml");
        QCOMPARE(page.colourOf(u"core/gemm.c"_s), full);
    }

    void goesToTheRunOfAStep()
    {
        MemoryFiles files = test::timedBuildFiles();
        files.add(u".ninja_log"_s,
                  files.read(u".ninja_log"_s) + "0\t900\t1700000900000000000\tCMakeFiles/bench.dir/bench.c.o\t1\n");
        TimePage page{test::loadWithTimes(files)};
        QCOMPARE(page.view->findChild<QComboBox *>()->currentIndex(), 0);
        page.window.navigator().open({Subject::Kind::Step, u"bench.c"_s});
        QCOMPARE(page.view->findChild<QComboBox *>()->currentIndex(), 1);
        QVERIFY(test::visibleText(page.view).contains(u"Its only step was bench.c."));
    }

    void showsImpactWithoutTimes()
    {
        MemoryFiles files = test::timedBuildFiles();
        files.add(u".ninja_log"_s, "# ninja log v5\n");
        const TimePage page{test::loadWithTimes(files)};
        QVERIFY(test::visibleText(page.view).contains(u"No build times are recorded."));
        QVERIFY(!page.timeline->isVisible());
        QCOMPARE(page.rows(), u"core/tensor.h, ops.h");
    }

    void saysWhyACacheHasNoTimes()
    {
        test::TestWindow window({test::loadText(test::cacheWithLinks(u"app>base"_s))});
        window.visit(ViewId::Time);
        QVERIFY(test::visibleText(&window).contains(u"No build times"));
    }
};

REGISTER_TEST(TimeViewTest)

#include "tst_timeview.moc"
