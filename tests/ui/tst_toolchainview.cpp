#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"
#include "ui/toolchain/ProbesPage.h"
#include "ui/toolchain/ToolCard.h"
#include "ui/toolchain/ToolsPage.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QToolButton>

using namespace buildscope;
using namespace buildscope::test;

namespace {

SnapshotPtr demoBuild()
{
    auto snapshot = std::make_shared<Snapshot>(*loadFiles(
        {{u"CMakeCache.txt"_s, "# This is the CMakeCache file.\n"
                               "CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++-12\n"
                               "CMAKE_CXX_FLAGS:STRING=-D<b>BOLD</b>\n"
                               "USE_CUDA:BOOL=OFF\n"
                               "MPI_mpi_LIBRARY:FILEPATH=/o/openmpi/lib/libmpi.so\n"
                               "solver_LIB_DEPENDS:STATIC=general;/o/openmpi/lib/libmpi.so;\n"},
         {u"CMakeFiles/CMakeError.log"_s, "Performing C SOURCE FILE Test HAS_AVX failed with the following output:\n"
                                          "cc: error: no AVX here\n"
                                          "Performing C SOURCE FILE Test HAS_SVE failed with the following output:\n"
                                          "cc: error: no <i>SVE</i> here\n"}}));
    snapshot->findings = {{.severity = Severity::Note, .title = u"CUDA is unused"_s, .tools = {u"cuda"_s}}};
    return snapshot;
}

QString detailsOf(const QWidget *page)
{
    return page->findChild<DetailPane *>()->toPlainText();
}

} // namespace

class ToolchainViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cardsAreForWhatIsKnown()
    {
        TestWindow window({demoBuild()});
        const View *view = window.visit(ViewId::Toolchain);
        QStringList names;
        for (const ToolCard *card : view->findChildren<ToolCard *>())
            names.append(card->accessibleName());
        QCOMPARE(names, (QStringList{u"C++ compiler: GCC 12"_s, u"CUDA: Off"_s, u"MPI: Open MPI"_s}));
        QCOMPARE(view->findChild<ToolCard *>(u"cuda"_s)->accessibleDescription(), u"CUDA is unused"_s);
        QVERIFY(detailsOf(view->findChild<ToolsPage *>()).contains(u"-D<b>BOLD</b>"));
    }

    void aClickOrAnArrowShowsTheEvidence()
    {
        TestWindow window({demoBuild()});
        const View *view = window.visit(ViewId::Toolchain);
        auto *mpi = view->findChild<ToolCard *>(u"mpi"_s);
        QTest::mouseClick(mpi, Qt::LeftButton, {}, {8, 8});
        QCOMPARE(view->findChild<SourceViewer *>()->currentLine(), 5);
        QVERIFY(detailsOf(view->findChild<ToolsPage *>()).contains(u"solver"));

        QTest::keyClick(mpi, Qt::Key_Left);
        QCOMPARE(view->findChild<SourceViewer *>()->currentLine(), 4);
        QCOMPARE(window.navigator().place().subject, (Subject{Subject::Kind::Tool, u"cuda"_s}));
    }

    void tabReachesATargetsLink()
    {
        TestWindow window({demoBuild()});
        const View *view = window.visit(ViewId::Toolchain);
        auto *mpi = view->findChild<ToolCard *>(u"mpi"_s);
        mpi->setFocus();
        QTest::keyClick(mpi, Qt::Key_Tab);
        QVERIFY(mpi->isAncestorOf(QApplication::focusWidget()));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(window.navigator().place().subject, (Subject{Subject::Kind::Node, u"solver"_s}));
    }

    void keysCopyACardOrItsPath()
    {
        TestWindow window({demoBuild()});
        window.visit(ViewId::Toolchain);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith(u"C++ compiler: GCC 12\n/usr/bin/g++-12\n"));

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F10, Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_P);
        QCOMPARE(QApplication::clipboard()->text(), u"/usr/bin/g++-12"_s);
    }

    void evidenceTakesTheRoomThatCardsLeave()
    {
        TestWindow window({demoBuild()});
        const View *view = window.visit(ViewId::Toolchain);
        QTRY_VERIFY(view->findChild<SourceViewer *>()->height() > view->height() / 2);
        QCOMPARE(view->findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);
    }

    void followsTheSelection()
    {
        TestWindow window({demoBuild()});
        window.navigator().showIn(ViewId::Toolchain, {Subject::Kind::Variable, u"MPI_mpi_LIBRARY"_s});
        QVERIFY(detailsOf(window.visit(ViewId::Toolchain)->findChild<ToolsPage *>()).startsWith(u"MPI"));
    }

    void failedProbesShowTheirOutput()
    {
        TestWindow window({demoBuild()});
        const View *view = window.visit(ViewId::Toolchain);
        auto *page = view->findChild<ProbesPage *>();
        auto *tree = page->findChild<ItemTree *>();
        const QAbstractItemModelTester tester(tree->model());
        for (QToolButton *button : view->findChildren<QToolButton *>()) {
            if (button->text() == u"Failed probes (2)")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(page->isVisible());
        QTest::keyClick(tree, Qt::Key_Down);
        QVERIFY(detailsOf(page).contains(u"no <i>SVE</i> here"));

        QTest::keyClicks(view->findChild<FilterField *>({}, Qt::FindDirectChildrenOnly), u"avx"_s);
        QTRY_COMPARE(tree->model()->rowCount(), 1);
        QVERIFY(detailsOf(page).contains(u"no AVX here"));
    }

    void saysWhyItIsEmpty()
    {
        TestWindow window({loadText(u"-- Configuring done\n-- Build files have been written to: /b\n"_s)});
        QVERIFY(!window.visit(ViewId::Toolchain)->whyEmpty().isEmpty());
    }
};

REGISTER_TEST(ToolchainViewTest)
#include "tst_toolchainview.moc"
