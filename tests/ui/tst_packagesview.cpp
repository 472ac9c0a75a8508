#include "core/analysis/SubjectLookup.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/SourceViewer.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QTest>

using namespace buildscope;

namespace {

SnapshotPtr sampleBuild()
{
    return test::loadText(uR"(# This is the CMakeCache file.
CMAKE_PROJECT_NAME:STATIC=demo
FOO_LIBRARY:FILEPATH=FOO_LIBRARY-NOTFOUND
DOXYGEN_EXECUTABLE:FILEPATH=DOXYGEN_EXECUTABLE-NOTFOUND
ZLIB_LIBRARY:FILEPATH=/opt/<b>/libz.so
base_LIB_DEPENDS:STATIC=general;FOO_LIBRARY-NOTFOUND;
app_LIB_DEPENDS:STATIC=general;base;
)"_s);
}

/// The first column of the rows that are not folded away.
QString rowsInSight(const QTreeView &tree)
{
    QStringList rows;
    for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row))
        rows.append(row.data().toString());
    return rows.join(u", ");
}

struct Page {
    test::TestWindow window{{sampleBuild()}};
    View *view = window.visit(ViewId::Packages);
    ItemTree *tree = view->findChild<ItemTree *>();
    DetailPane *details = view->findChild<DetailPane *>();
    FilterField *filter = view->findChild<FilterField *>({}, Qt::FindDirectChildrenOnly);
    QAbstractItemModelTester tester{tree->model()};
};

} // namespace

class PackagesViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensOnTheWorstWithAllInSight()
    {
        const Page page;
        QCOMPARE(rowsInSight(*page.tree), u"Blocking (1), FOO, Harmless (1), Doxygen, Found (1), ZLIB");
        const QString details = page.details->toPlainText().simplified();
        QVERIFY2(details.contains(u"NEEDED BY base AND THROUGH THOSE app"), qPrintable(details));
        QCOMPARE(page.view->findChild<SourceViewer *>()->currentLine(), 3);
    }

    void filterFindsAPackageByItsVariable()
    {
        const Page page;
        QTest::keyClicks(page.filter, u"gen_exe"_s);
        QTRY_COMPARE(rowsInSight(*page.tree), u"Harmless (1), Doxygen");
        QTest::keyClick(page.filter, Qt::Key_Escape);
        QTRY_VERIFY(rowsInSight(*page.tree).startsWith(u"Blocking"));
        QCOMPARE(page.tree->currentIndex().data(), u"Doxygen"_s);
    }

    void saysWhereCMakeLookedAndHowToGetAPackageUsed()
    {
        QFile log(test::projectPath(u"tests/fixtures/lookups/CMakeConfigureLog.yaml"_s));
        QVERIFY(log.open(QIODevice::ReadOnly));
        MemoryFiles files;
        files.add(u"CMakeFiles/CMakeConfigureLog.yaml"_s, log.readAll());
        files.add(u"CMakeCache.txt"_s,
                  "# This is the CMakeCache file.\n//The directory containing a CMake configuration file for Soil.\n"
                  "Soil_DIR:PATH=Soil_DIR-NOTFOUND\n");
        test::TestWindow window({test::loadFiles(files)});
        const QString details = window.visit(ViewId::Packages)->findChild<DetailPane *>()->toPlainText();
        QVERIFY2(details.contains(u"turned down") && details.contains(u"-DSoil_DIR="), qPrintable(details));
    }

    void clickSelectsAndShowsInputAsText()
    {
        Page page;
        const QModelIndex zlib = page.tree->model()->index(0, 0, page.tree->model()->index(2, 0));
        QTest::mouseClick(page.tree->viewport(), Qt::LeftButton, {}, page.tree->visualRect(zlib).center());
        QCOMPARE(page.window.navigator().place().subject, (Subject{Subject::Kind::Package, u"ZLIB"_s}));
        QVERIFY(page.details->toPlainText().contains(u"/opt/<b>/libz.so"));
    }

    void followsASelectionPastTheFilterAndLinksBack()
    {
        Page page;
        const Subject variable{Subject::Kind::Variable, u"DOXYGEN_EXECUTABLE"_s};
        page.filter->setFilter(u"zlib"_s);
        page.window.navigator().showIn(ViewId::Packages, variable);
        QCOMPARE(page.tree->currentIndex().data(), u"Doxygen"_s);

        page.details->setFocus();
        QTest::keyClick(page.details, Qt::Key_Tab);
        QTest::keyClick(page.details, Qt::Key_Return);
        QTRY_COMPARE(page.window.navigator().place().view, ViewId::Variables);
        QCOMPARE(page.window.navigator().place().subject, variable);
    }

    void followsAFindingToItsPackage()
    {
        Page page;
        QTest::keyClick(page.tree, Qt::Key_End);
        QCOMPARE(page.tree->currentIndex().data(), u"ZLIB"_s);
        page.window.navigator().showIn(ViewId::Packages, subjectOf(sampleBuild()->findings.first()));
        QCOMPARE(page.tree->currentIndex().data(), u"FOO"_s);
    }

    void returnOpensTheEvidence()
    {
        Page page;
        QTest::keyClick(page.tree, Qt::Key_Return);
        QCOMPARE(page.window.navigator().place().view, ViewId::Files);
        QCOMPARE(page.window.navigator().place().subject, Subject::at({0, 3}));
    }

    void saysWhyItIsEmpty()
    {
        test::TestWindow window({test::loadText(test::cacheWithLinks(u"app>base"_s))});
        QVERIFY(!window.visit(ViewId::Packages)->whyEmpty().isEmpty());
    }
};

REGISTER_TEST(PackagesViewTest)
#include "tst_packagesview.moc"
