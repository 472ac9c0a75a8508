#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/ItemTree.h"
#include "ui/shell/ConfigurationBox.h"
#include "ui/shell/Opener.h"
#include "ui/shell/ViewStack.h"

#include <QDir>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTest>

using namespace buildscope;

namespace {

const QByteArray optionProject = "cmake_minimum_required(VERSION 3.16)\nproject(live NONE)\noption(FAST \"\" OFF)\n";

bool hasPart(test::TestWindow &window, LoadPart part)
{
    return window.workspace().builds().first().snapshot->parts.testFlag(part);
}

} // namespace

class ReloadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reloadsAfterCMakeAndOffersWhatChanged()
    {
        const test::Scratch scratch;
        scratch.write(u"source/CMakeLists.txt"_s, optionProject);
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s).status, 0);
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"build"_s)});
        window.settle();
        window.navigator().open({Subject::Kind::Variable, u"FAST"_s});

        QVERIFY(QFile::remove(scratch.path(u"build/CMakeCache.txt"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(window.notices().contains(u"is being configured"), test::patience);
        QCOMPARE(window.currentBuild().variables.value(u"FAST"_s), u"OFF"_s);
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-DFAST=ON"_s}).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(window.notices().contains(u"What changed"), test::patience);
        const QModelIndex selected = window.visit(ViewId::Variables)->findChild<ItemTree *>()->currentIndex();
        QCOMPARE(selected.siblingAtColumn(1).data().toString(), u"ON"_s);

        window.followNoticeLink();
        QTRY_VERIFY(window.navigator().place().view == ViewId::Compare);
        QTRY_VERIFY(test::visibleText(window.visit(ViewId::Compare)).contains(u"FAST"));
    }

    void noticeOfAMissingFolderGoesWhenItIsBack()
    {
        const test::Scratch scratch;
        scratch.write(u"build/CMakeCache.txt"_s, "A:BOOL=ON\n");
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"build"_s)});
        window.settle();
        QVERIFY(QDir(scratch.path()).rename(u"build"_s, u"away"_s));
        QTest::keyClick(&window, Qt::Key_F5);
        window.settle();
        QVERIFY(window.notices().contains(u"does not exist"));
        QVERIFY(QDir(scratch.path()).rename(u"away"_s, u"build"_s));
        QTest::keyClick(&window, Qt::Key_F5);
        window.settle();
        QVERIFY(!window.notices().contains(u"does not exist"));
    }

    void aViewHasItsPartLoadedOnce()
    {
        test::TestWindow window;
        window.opener().openPaths({test::examplePath(u"ci"_s)});
        window.settle();
        QVERIFY(!hasPart(window, LoadPart::Time));
        const QSignalSpy reloads(&window.workspace(), &Workspace::reloaded);
        window.visit(ViewId::Time);
        QVERIFY(hasPart(window, LoadPart::Time));
        window.visit(ViewId::Overview);
        window.visit(ViewId::Time);
        QCOMPARE(reloads.count(), 1);
        QVERIFY(!window.workspace().builds().first().previous);
    }

    void cancelledPartIsOfferedAgain()
    {
        test::TestWindow window;
        window.opener().openPaths({test::examplePath(u"ci"_s)});
        window.settle();
        window.navigator().showView(ViewId::Binaries);
        test::clickButton(window.statusBar(), u"Cancel"_s);
        window.settle();
        QVERIFY(!hasPart(window, LoadPart::Binaries));
        QVERIFY(test::visibleText(&window.views()).contains(u"cancelled"));
        test::clickButton(&window.views(), u"Reload"_s);
        window.settle();
        QVERIFY(hasPart(window, LoadPart::Binaries));
    }

    void compareHasThePartsOfEveryBuildLoaded()
    {
        test::TestWindow window;
        window.opener().openExamples();
        window.settle();
        window.visit(ViewId::Compare);
        for (const OpenBuild &build : window.workspace().builds())
            QVERIFY(build.snapshot->parts.testFlags(LoadPart::Time | LoadPart::Binaries));
    }

    void changeToARequestSurvivesTheLoadOfAPart()
    {
        test::TestWindow window;
        window.opener().openPaths({test::examplePath(u"ci"_s)});
        window.settle();
        window.workspace().reload(window.navigator().place().build,
                                  [](LoadRequest &request) { request.libraryPath = u"/opt/lib"_s; });
        window.visit(ViewId::Binaries);
        QVERIFY(hasPart(window, LoadPart::Binaries));
        QCOMPARE(window.workspace().builds().first().request.libraryPath.value_or(QString()), u"/opt/lib"_s);
    }

    void multiConfigBuildHasASwitch()
    {
        const test::Scratch scratch;
        scratch.write(u"source/a.cpp"_s, "int main() { }\n");
        scratch.write(u"source/CMakeLists.txt"_s,
                      "cmake_minimum_required(VERSION 3.20)\nproject(x CXX)\n"
                      "add_executable(app a.cpp)\ntarget_link_libraries(app $<$<CONFIG:Release>:m>)\n");
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-GNinja Multi-Config"_s}).status, 0);
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"build"_s)}, {.configuration = u"Debug"_s});
        window.settle();
        QVERIFY(!window.currentBuild().graph.find(u"m"_s));
        QTest::keyClicks(window.findChild<ConfigurationBox *>(), u"r"_s);
        window.settle();
        QVERIFY(window.currentBuild().graph.find(u"m"_s));
    }
};

REGISTER_TEST(ReloadingTest)
#include "tst_reloading.moc"
