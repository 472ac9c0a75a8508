#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

const QString recorded = projectPath(u"tests/fixtures/orchard/recorded"_s);

/// The Files view of one build in the real window.
struct Page {
    explicit Page(const SnapshotPtr &snapshot)
        : window({snapshot})
    {
    }

    QModelIndex row(const QString &start) const
    {
        const QAbstractItemModel *model = tree->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, start, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
            .value(0);
    }

    void click(const QString &start)
    {
        tree->scrollTo(row(start));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(row(start)).center());
        window.settle();
    }

    TestWindow window;
    View *view = window.visit(ViewId::Files);
    ItemTree *tree = view->findChild<ItemTree *>();
    RichText *heading = view->findChild<RichText *>();
    SourceViewer *viewer = view->findChild<SourceViewer *>();
    QAbstractItemModelTester tester{tree->model()};
};

/// A build in the scratch folder whose manifest lists a file that exists and one that does not.
SnapshotPtr buildMadeIn(const Scratch &scratch, const QString &buildFolder)
{
    scratch.write(u"source/here.cmake"_s, "set(A 1)\n\nset(B 2)\n");
    scratch.write(u"build/CMakeCache.txt"_s, "CMAKE_CACHEFILE_DIR:INTERNAL=" + buildFolder.toUtf8() + '\n');
    scratch.write(
        u"build/CMakeFiles/Makefile.cmake"_s,
        u"set(CMAKE_MAKEFILE_DEPENDS\n\"%1/here.cmake\"\n\"%1/gone.cmake\"\n)\nset(CMAKE_DEPEND_INFO_FILES)\n"_s
            .arg(scratch.path(u"source"_s))
            .toUtf8());
    return loadPath(scratch.path(u"build"_s));
}

} // namespace

class TestFilesView : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void placeInTheProjectOpensAtItsLine()
    {
        const test::Scratch scratch;
        scratch.write(u"source/CMakeLists.txt"_s, "cmake_minimum_required(VERSION 3.16)\nproject(x NONE)\n");
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s).status, 0);
        const SnapshotPtr here = test::loadPath(scratch.path(u"build"_s));
        const SnapshotPtr elsewhere = test::loadText(QString::fromUtf8(scratch.read(u"build/CMakeCache.txt"_s)));
        const StackFrame frame{u"CMakeLists.txt"_s, 2};
        QVERIFY(RichText(Html::place(*elsewhere, frame)).text().contains(u"<qt>CMakeLists.txt:2</qt>"));

        test::TestWindow window({here});
        auto *link = new RichText(Html::place(*here, frame), &window);
        connect(link, &RichText::subjectActivated, &window.navigator(), &Navigator::open);
        link->show();
        link->setFocus();
        QTest::keyClick(link, Qt::Key_Tab);
        QTest::keyClick(link, Qt::Key_Return);
        QTRY_COMPARE(window.navigator().place().view, ViewId::Files);
        const View *view = window.visit(ViewId::Files);
        QCOMPARE(view->findChild<SourceViewer *>()->currentLine(), 2);
        QVERIFY(test::visibleText(view).contains(scratch.path(u"source/CMakeLists.txt"_s)));
    }

    void evidenceLandsOnItsLineThroughAnyFilter()
    {
        const SnapshotPtr snapshot = loadPath(recorded);
        Page page(snapshot);
        for (FilterField *field : page.view->findChildren<FilterField *>()) {
            if (!page.viewer->isAncestorOf(field))
                QTest::keyClicks(field, u"Options"_s);
        }
        QTRY_VERIFY(!page.row(u"CMakeCache.txt"_s).isValid());
        QVERIFY(page.row(u"Options.cmake"_s).isValid());

        const Origin origin = snapshot->build.graph.node(0).evidence.first();
        page.window.navigator().open(Subject::at(origin));
        QCOMPARE(page.viewer->currentLine(), origin.line);
        QVERIFY(snapshot->sources.at(origin.file).text.name().endsWith(page.tree->currentIndex().data().toString()));
    }

    void theSelectionOfAnotherViewIsShownAtItsLine()
    {
        Page page(loadText(cacheWithLinks(u"app>net net>z"_s)));
        page.window.navigator().showIn(ViewId::Files, {Subject::Kind::Node, u"net"_s});
        QCOMPARE(page.viewer->currentLine(), 4);
    }

    void keysMoveFromFileToFile()
    {
        Page page(loadPath(recorded));
        QTest::keyClick(page.tree, Qt::Key_Down);
        QCOMPARE(page.window.navigator().place().subject, Subject::at({1, 0}));
        QVERIFY(page.heading->text().contains(page.tree->currentIndex().data().toString()));
    }

    void issuesAndStaleEntriesLeadToTheirLines()
    {
        Page page(loadFiles({{u"CMakeCache.txt"_s, cacheWithLinks(u"gone>z"_s).toUtf8() + "<b>broken\n"},
                             {u"CMakeFiles/TargetDirectories.txt"_s, "/b/CMakeFiles/app.dir\n"}}));
        QCOMPARE(page.row(u"CMakeCache.txt"_s).siblingAtColumn(1).data().toString(), u"1 issue"_s);
        page.click(u"This line is not"_s);
        QCOMPARE(page.viewer->currentLine(), 4);
        QVERIFY(page.heading->text().contains(u"&lt;b&gt;broken"));
        page.click(u"The build no longer has"_s);
        QCOMPARE(page.viewer->currentLine(), 3);
    }

    void anInputOfALocalBuildOpens()
    {
        const Scratch scratch;
        Page page(buildMadeIn(scratch, scratch.path(u"build"_s)));
        page.click(u"here.cmake"_s);
        QVERIFY(page.heading->text().contains(u"on this machine now"));
        QTest::keyClick(page.viewer->focusProxy(), Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(page.viewer->currentLine(), 3);
        page.click(u"gone.cmake"_s);
        QVERIFY(!page.heading->text().contains(u"on this machine now"));
        QCOMPARE(page.window.navigator().place().subject, Subject::at({1, 3}));
    }

    void anInputOfAForeignBuildOpensOnlyOnRequest()
    {
        const Scratch scratch;
        Page page(buildMadeIn(scratch, u"/elsewhere"_s));
        page.click(u"here.cmake"_s);
        QCOMPARE(page.viewer->currentLine(), 2);
        QVERIFY(page.heading->text().contains(u"Open the file"));
        Q_EMIT page.heading->actionActivated(u"open"_s);
        QTRY_VERIFY(page.heading->text().contains(u"on this machine now"));
    }
};

REGISTER_TEST(TestFilesView)
#include "tst_filesview.moc"
