#include "tests/support/Comparisons.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/CommandBox.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/compare/CompareTable.h"
#include "ui/compare/CompareView.h"
#include "ui/compare/RowPane.h"
#include "ui/picture/PictureCanvas.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTest>
#include <QToolButton>

#include <algorithm>

using namespace buildscope;
using namespace buildscope::test;

namespace {

QList<SnapshotPtr> threeBuilds()
{
    return {demoCache(u"laptop"_s, u"USE_CODEC:BOOL=OFF\nSAME:BOOL=ON\napp_LIB_DEPENDS:STATIC=general;m;"_s),
            demoCache(u"ci"_s, u"SAME:BOOL=True\nUSE_CODEC:BOOL=ON\nCODEC_LEVEL:STRING=3\ncodec_LIB_DEPENDS:STATIC=\n"
                               "app_LIB_DEPENDS:STATIC=general;codec;general;m;"_s),
            demoCache(u"cluster"_s, u"USE_CODEC:BOOL=OFF\nSAME:BOOL=ON\napp_LIB_DEPENDS:STATIC=general;m;"_s)};
}

/// The window on its Compare view, and the ways in which a person works it.
struct ComparePage {
    explicit ComparePage(const QList<SnapshotPtr> &builds = threeBuilds())
        : window(builds)
        , view(static_cast<CompareView *>(window.visit(ViewId::Compare)))
        , table(view->findChild<CompareTable *>())
        , titles(static_cast<ItemTree *>(table->widget(0)))
        , cells(static_cast<ItemTree *>(table->widget(1)))
        , tester(titles->model(), QAbstractItemModelTester::FailureReportingMode::QtTest)
    {
    }

    QToolButton *button(const QString &name) const
    {
        const auto buttons = view->findChildren<QToolButton *>();
        return *std::ranges::find(buttons, name, &QWidget::accessibleName);
    }

    void click(const QString &name)
    {
        QTest::mouseClick(button(name), Qt::LeftButton);
        window.settle();
    }

    /// Picks an item of a button's menu, through its submenus.
    void choose(const QString &name, const QStringList &path)
    {
        QMenu *menu = button(name)->menu();
        menu->popup({});
        for (const QString &text : path) {
            const QList<QAction *> actions = menu->actions();
            menu->setActiveAction(*std::ranges::find(actions, text, &QAction::text));
            QMenu *submenu = QMenu::menuInAction(menu->activeAction());
            QTest::keyClick(menu, Qt::Key_Return);
            menu = submenu;
        }
        window.settle();
    }

    QString columns() const { return table->model().comparison()->labels.join(u' '); }
    QModelIndex row(const QString &name) const { return table->model().indexOf({Subject::Kind::Variable, name}); }

    TestWindow window;
    CompareView *view;
    CompareTable *table;
    ItemTree *titles;
    ItemTree *cells;
    QAbstractItemModelTester tester;
};

bool showsText(const QWidget &widget, const QString &text)
{
    return std::ranges::any_of(widget.findChildren<QLabel *>(), [&text](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

class CompareViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsTheOpenBuilds()
    {
        const QList<SnapshotPtr> builds = threeBuilds();
        ComparePage page({builds.first()});
        QVERIFY(showsText(page.window, u"Open a second build"_s));
        page.window.workspace().adopt(builds.at(1));
        page.window.workspace().adopt(builds.at(2));
        page.window.settle();
        QCOMPARE(page.columns(), u"laptop ci cluster"_s);
        QVERIFY(showsText(page.window, u"sets USE_CODEC=ON"_s));
        page.window.workspace().close(1);
        page.window.settle();
        QCOMPARE(page.columns(), u"laptop cluster"_s);
        QCOMPARE(page.table->model().rowCount(), 0);
    }

    void showsDifferencesAllOrRawValues()
    {
        ComparePage page;
        QCOMPARE(page.row(u"CODEC_LEVEL"_s).parent(), page.row(u"USE_CODEC"_s));
        QVERIFY(!page.row(u"SAME"_s).isValid());
        page.click(u"All"_s);
        QVERIFY(page.row(u"SAME"_s).isValid());
        page.click(u"Differences"_s);
        QVERIFY(!page.row(u"SAME"_s).isValid());
        page.click(u"Raw values"_s);
        QCOMPARE(page.row(u"SAME"_s).siblingAtColumn(2).data(Qt::AccessibleTextRole).toString(), u"True, differs"_s);
    }

    void filterFindsAFoldedRow()
    {
        ComparePage page;
        page.view->focusSearch();
        QTest::keyClicks(page.view->findChild<FilterField *>(), u"level"_s);
        QTRY_COMPARE(page.table->model().rowCount(page.row(u"USE_CODEC"_s)), 1);
        QVERIFY(!page.cells->visualRect(page.row(u"CODEC_LEVEL"_s).siblingAtColumn(1)).isEmpty());
    }

    void arrangesColumns()
    {
        ComparePage page;
        page.choose(u"Baseline"_s, {u"cluster"_s});
        QCOMPARE(page.columns(), u"cluster laptop ci"_s);
        page.choose(u"Columns"_s, {u"ci"_s, u"Move &left"_s});
        QCOMPARE(page.columns(), u"cluster ci laptop"_s);
        page.choose(u"Columns"_s, {u"ci"_s, u"Re&move column"_s});
        QCOMPARE(page.columns(), u"cluster laptop"_s);
        page.choose(u"Columns"_s, {u"Add ci"_s});
        QCOMPARE(page.columns(), u"cluster laptop ci"_s);

        page.choose(u"Columns"_s, {u"ci"_s, u"Re&name…"_s});
        auto *field = page.view->findChild<QInputDialog *>()->findChild<QLineEdit *>();
        field->selectAll();
        QTest::keyClicks(field, u"nightly"_s);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(page.columns(), u"cluster laptop nightly"_s);

        page.cells->header()->moveSection(3, 1);
        page.window.settle();
        QCOMPARE(page.columns(), u"nightly cluster laptop"_s);
        QCOMPARE(page.cells->header()->visualIndex(1), 1);

        page.view->compareOnly({0, 2});
        page.window.settle();
        QCOMPARE(page.columns(), u"laptop cluster"_s);
    }

    void aCellOpensItsEvidenceInItsOwnBuild()
    {
        ComparePage page;
        const QRect cell = page.cells->visualRect(page.row(u"USE_CODEC"_s).siblingAtColumn(2));
        QTest::mouseClick(page.cells->viewport(), Qt::LeftButton, {}, cell.center());
        page.window.settle();
        QVERIFY(showsText(*page.view->findChild<RowPane *>(), u"ci:6"_s));
        QTest::keyClick(page.cells, Qt::Key_Right);
        QTest::keyClick(page.cells, Qt::Key_Return);
        const Place place = page.window.navigator().place();
        QVERIFY(place.view == ViewId::Files);
        QCOMPARE(place.build, 2);
        QCOMPARE(place.subject.origin.line, 5);
    }

    void arrowKeysWalkFromTitlesToCells()
    {
        ComparePage page;
        page.window.navigator().showIn(ViewId::Compare, {Subject::Kind::Variable, u"CODEC_LEVEL"_s});
        page.titles->setFocus();
        QTest::keyClick(page.titles, Qt::Key_Right);
        QVERIFY(page.cells->hasFocus());
        QCOMPARE(page.table->currentIndex(), page.row(u"CODEC_LEVEL"_s).siblingAtColumn(1));
        QTest::keyClick(page.cells, Qt::Key_Up);
        QTest::keyClick(page.cells, Qt::Key_Left);
        QVERIFY(page.titles->hasFocus());
        QTest::keyClick(page.titles, Qt::Key_Left);
        QVERIFY(!page.cells->isExpanded(page.row(u"USE_CODEC"_s)));
    }

    void titlesAndHeaderStayInView()
    {
        QList<SnapshotPtr> builds;
        for (int build = 0; build < 12; ++build) {
            QString entries;
            for (int i = 0; i < 100; ++i)
                entries += u"V%1:STRING=value%2\n"_s.arg(i).arg(build);
            builds.append(demoCache(u"host%1"_s.arg(build), entries));
        }
        ComparePage page(builds);
        for (QScrollBar *bar : {page.cells->horizontalScrollBar(), page.cells->verticalScrollBar()}) {
            QVERIFY(bar->maximum() > 0);
            bar->setValue(bar->maximum());
        }
        const QRect title = page.titles->visualRect(page.row(u"V99"_s));
        const QRect cell = page.cells->visualRect(page.row(u"V99"_s).siblingAtColumn(12));
        QVERIFY(page.titles->viewport()->rect().contains(title));
        QVERIFY(page.cells->viewport()->rect().contains(cell));
        QCOMPARE(title.top(), cell.top());
        QVERIFY(page.cells->header()->isVisible());
    }

    void drawsTheGraphDifference()
    {
        ComparePage page;
        page.click(u"Graph diff"_s);
        auto *canvas = page.view->findChild<PictureCanvas *>();
        QVERIFY(showsText(*page.view, u"Targets: 1 added, 0 removed"_s));
        const QPoint codec = canvas->placeOf(u"codec"_s).center().toPoint();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, codec);
        QTest::keyClick(canvas, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), u"codec"_s);
        QTest::mouseDClick(canvas, Qt::LeftButton, {}, codec);
        const Place place = page.window.navigator().place();
        QVERIFY(place.view == ViewId::Graph);
        QCOMPARE(place.build, 1);
        QCOMPARE(place.subject.name, u"codec"_s);
    }

    void offersThePathFromTheWorkingBuildAndShowsTheFindingWhole()
    {
        const SnapshotPtr failed = demoCache(u"ci"_s, u"LMDB_LIBRARY:FILEPATH=LMDB_LIBRARY-NOTFOUND\n"
                                                      "app_LIB_DEPENDS:STATIC=general;LMDB_LIBRARY-NOTFOUND;"_s);
        ComparePage page({demoCache(u"laptop"_s, u"LMDB_LIBRARY:FILEPATH=/opt/db/liblmdb.so"_s), failed});
        const auto *box = page.view->findChild<CommandBox *>();
        QVERIFY(box);
        QTest::mouseClick(box->findChild<QAbstractButton *>(), Qt::LeftButton);
        QVERIFY(QApplication::clipboard()->text().endsWith(u"-DLMDB_LIBRARY=/opt/db/liblmdb.so"));
        const int titleWidth = page.titles->fontMetrics().horizontalAdvance(failed->findings.first().title);
        QVERIFY(page.titles->width() > titleWidth + 2 * page.titles->indentation());
    }

    void copiesMarkdown()
    {
        ComparePage page;
        page.click(u"Copy as Markdown"_s);
        QVERIFY(QApplication::clipboard()->text().contains(u"| USE_CODEC | OFF | **ON** | OFF |"));
    }

    void namesAnUnreadableInputAndComparesTheRest()
    {
        const Scratch scratch;
        TestWindow window;
        for (const QString &path :
             {scratch.write(u"a.txt"_s, "CMAKE_PROJECT_NAME:STATIC=demo\nX:BOOL=ON\n"), scratch.path(u"gone.txt"_s),
              scratch.write(u"b.txt"_s, "CMAKE_PROJECT_NAME:STATIC=demo\nX:BOOL=OFF\n")})
            window.workspace().open({.path = path});
        window.settle();
        const View *view = window.visit(ViewId::Compare);
        QVERIFY(showsText(window, u"gone.txt"_s));
        QCOMPARE(view->findChild<CompareTable *>()->model().comparison()->labels.join(u' '), u"a.txt b.txt"_s);
    }
};

REGISTER_TEST(CompareViewTest)
#include "tst_compareview.moc"
