#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/ItemTree.h"
#include "ui/shell/ConfigurationBox.h"
#include "ui/shell/Opener.h"

#include <QTest>

using namespace buildscope;

namespace {

const QByteArray optionProject = "cmake_minimum_required(VERSION 3.16)\nproject(live NONE)\noption(FAST \"\" OFF)\n";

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
