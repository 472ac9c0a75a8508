#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/StandInDot.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/graph/MatrixCanvas.h"
#include "ui/graph/NodeList.h"
#include "ui/graph/WhyField.h"
#include "ui/picture/PictureCanvas.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QScopeGuard>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>

#include <csignal>

using namespace buildscope;

namespace {

const QString smallBuild = u"app>net app>ui app>zlib net>zlib ui>gl ui>net tool>gl gl zlib"_s;

/// Three families of 26 targets each, in three layers.
QString largeBuild()
{
    QString links;
    for (char16_t letter = u'a'; letter <= u'z'; ++letter)
        links += u"tool_%1>op_%1 op_%1>io_%1 io_%1 "_s.arg(QChar(letter));
    return links;
}

/// The Graph view of one build, and the things that a user does to it.
struct Explorer {
    explicit Explorer(const QString &links)
        : Explorer(test::loadText(test::cacheWithLinks(links)))
    {
    }

    explicit Explorer(const SnapshotPtr &snapshot)
        : window({snapshot})
        , view(window.visit(ViewId::Graph))
        , canvas(view->findChild<PictureCanvas *>())
    {
    }

    template <class Widget>
    Widget *named(const QString &accessibleName) const
    {
        const QList<Widget *> all = view->findChildren<Widget *>();
        return *std::ranges::find(all, accessibleName, &QWidget::accessibleName);
    }

    QString details() const { return named<DetailPane>(u"Details of the selection"_s)->toPlainText(); }
    QString caption() const
    {
        return QTextDocumentFragment::fromHtml(view->findChild<RichText *>()->text()).toPlainText();
    }
    QPoint centreOf(const QString &key) const { return canvas->placeOf(key).center().toPoint(); }

    QString labels(Emphasis least = Emphasis::Faded) const
    {
        QStringList found;
        for (int box = 0; box < canvas->picture().boxes.size(); ++box) {
            if (canvas->highlight().boxes[box] >= least)
                found.append(canvas->picture().boxes[box].label);
        }
        found.sort();
        return found.join(u' ');
    }

    QString keyOf(const QString &label) const
    {
        return std::ranges::find(canvas->picture().boxes, label, &PictureBox::label)->key;
    }

    void click(QPoint place)
    {
        QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
        window.settle();
    }

    void doubleClick(const QString &key)
    {
        click(centreOf(key));
        QTest::mouseDClick(canvas, Qt::LeftButton, {}, centreOf(key));
        window.settle();
    }

    void press(QWidget *widget, Qt::Key key)
    {
        QTest::keyClick(widget, key);
        window.settle();
    }

    void choose(const QString &button, const QString &item)
    {
        QMenu *menu = named<QToolButton>(button)->menu();
        menu->popup({});
        const QList<QAction *> actions = menu->actions();
        // By key, since a menu of Qt 6.8 ignores a click that no movement of the pointer has led to.
        menu->setActiveAction(*std::ranges::find(actions, item, &QAction::text));
        QTest::keyClick(menu, Qt::Key_Return);
        window.settle();
    }

    void followLink(const QString &text)
    {
        auto *pane = named<DetailPane>(u"Details of the selection"_s);
        QTextCursor cursor = pane->document()->find(text);
        cursor.setPosition(cursor.selectionStart() + 2);
        QTest::mouseClick(pane->viewport(), Qt::LeftButton, {}, pane->cursorRect(cursor).center());
        window.settle();
    }

    test::TestWindow window;
    View *view;
    PictureCanvas *canvas;
};

} // namespace

class GraphViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void clickSelectsAndDoubleClickFocuses()
    {
        Explorer graph(smallBuild);
        graph.click(graph.centreOf(u"net"_s));
        QVERIFY(graph.details().contains(u"USED BY 2"));
        QCOMPARE(graph.window.navigator().place().subject.name, u"net"_s);
        QCOMPARE(graph.labels(), u"app gl net tool ui zlib"_s);

        graph.doubleClick(u"net"_s);
        QCOMPARE(graph.labels(), u"app net ui zlib"_s);
        const QPoint place = graph.centreOf(u"net"_s);
        graph.choose(u"Direction"_s, u"What it needs"_s);
        QCOMPARE(graph.labels(), u"net zlib"_s);
        QCOMPARE(graph.centreOf(u"net"_s), place);

        graph.window.navigator().back();
        graph.window.settle();
        QCOMPARE(graph.labels(), u"app gl net tool ui zlib"_s);
    }

    void keysMoveFocusAndLeave()
    {
        Explorer graph(u"a>b b>c c x>y y"_s);
        graph.click(graph.centreOf(u"a"_s));
        graph.press(graph.canvas, Qt::Key_Right);
        QCOMPARE(graph.labels(Emphasis::Selected), u"b"_s);
        graph.press(graph.canvas, Qt::Key_Return);
        QCOMPARE(graph.labels(), u"a b c"_s);
        graph.press(graph.canvas, Qt::Key_Escape);
        QCOMPARE(graph.labels(), u"a b c x y"_s);
    }

    void hoverLightsNeighboursAndWheelZoomsAboutThePointer()
    {
        Explorer graph(smallBuild);
        const QPoint place = graph.centreOf(u"gl"_s);
        QTest::mouseMove(graph.window.windowHandle(), graph.canvas->mapTo(&graph.window, place));
        QTRY_COMPARE(graph.labels(Emphasis::Lit), u"gl tool ui");

        const double zoom = graph.canvas->camera().zoom;
        QWheelEvent wheel(place, graph.canvas->mapToGlobal(place), {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(graph.canvas, &wheel);
        QVERIFY(graph.canvas->camera().zoom > zoom);
        QVERIFY((graph.centreOf(u"gl"_s) - place).manhattanLength() <= 2);
        graph.press(graph.canvas, Qt::Key_0);
        QCOMPARE(graph.canvas->camera().zoom, zoom);
    }

    void groupsOpenAndCloseInPlace()
    {
        Explorer graph(largeBuild());
        graph.choose(u"Group"_s, u"By name"_s);
        QCOMPARE(graph.labels(), u"io_* op_* tool_*"_s);

        const QString key = graph.keyOf(u"op_*"_s);
        const QPoint place = graph.centreOf(key);
        graph.doubleClick(key);
        QCOMPARE(graph.canvas->picture().frames.size(), 1);
        QVERIFY(graph.labels().contains(u"op_a"));
        QVERIFY(graph.canvas->placeOf(key).contains(place));

        graph.click(graph.centreOf(u"op_a"_s));
        graph.press(graph.canvas, Qt::Key_Backspace);
        QCOMPARE(graph.labels(), u"io_* op_* tool_*"_s);
    }

    void oneClickBringsBackWhatIsLeftOut()
    {
        Explorer graph(smallBuild);
        QVERIFY(graph.caption().contains(u"2 implied links"));
        auto *caption = graph.view->findChild<RichText *>();
        const int link = caption->fontMetrics().horizontalAdvance(u"Left out: 2 implied"_s);
        QTest::mouseClick(caption, Qt::LeftButton, {}, {link, caption->height() * 3 / 4});
        graph.window.settle();
        QCOMPARE(graph.canvas->picture().arrows.size(), 7);
        QVERIFY(graph.caption().contains(u"Nothing is left out"));
    }

    void arrowShowsItsKindAndEvidence()
    {
        Explorer graph(u"app>net net"_s);
        graph.click(graph.canvas->camera()
                        .transform()
                        .map(graph.canvas->pictureLayout().arrows.first().pointAt(0.5))
                        .toPoint());
        QVERIFY(graph.details().contains(u"direct link"));
        graph.followLink(u"line"_s);
        QVERIFY(graph.window.navigator().place().view == ViewId::Files);
        QCOMPARE(graph.window.navigator().place().subject.origin.line, 3);
    }

    void whyListsAndLightsPaths()
    {
        Explorer graph(smallBuild);
        graph.click(graph.centreOf(u"app"_s));
        auto *field = graph.view->findChild<WhyField *>();
        QTest::keyClicks(field, u"zl"_s);
        graph.press(field, Qt::Key_Return);
        QVERIFY2(graph.details().contains(u"3 paths"), qPrintable(graph.details()));
        QVERIFY(graph.details().indexOf(u"app → zlib") < graph.details().indexOf(u"app → ui → net → zlib"));
        QCOMPARE(graph.labels(Emphasis::Lit), u"app net ui zlib"_s);
        graph.followLink(u"light only this"_s);
        QCOMPARE(graph.labels(Emphasis::Lit), u"app zlib"_s);
    }

    void showsWhatBreaks()
    {
        Explorer graph(smallBuild);
        graph.click(graph.centreOf(u"gl"_s));
        graph.followLink(u"What breaks"_s);
        QCOMPARE(graph.labels(), u"app gl tool ui"_s);
        QVERIFY(graph.caption().contains(u"Without gl, 3 targets break"));
    }

    void targetWithoutLinksIsShownAmongTheOthers()
    {
        Explorer graph(u"a b c"_s);
        graph.window.navigator().open({Subject::Kind::Node, u"b"_s});
        graph.window.settle();
        QCOMPARE(graph.labels(), u"a b c"_s);
        QCOMPARE(graph.labels(Emphasis::Selected), u"b"_s);
    }

    void listsAndMarksCycles()
    {
        const Explorer graph(u"a>b b>a b>c c"_s);
        QVERIFY(graph.details().contains(u"1 CYCLE"));
        QCOMPARE(std::ranges::count(graph.canvas->picture().arrows, PictureMark::Cycle, &PictureArrow::mark), 2);
    }

    void contextMenuCopiesTheNameUnderThePointer()
    {
        Explorer graph(smallBuild);
        const QPoint place = graph.centreOf(u"tool"_s);
        QTest::mouseClick(graph.canvas, Qt::RightButton, {}, place);
        QContextMenuEvent request(QContextMenuEvent::Mouse, place, graph.canvas->mapToGlobal(place));
        QApplication::sendEvent(graph.canvas, &request);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), u"tool"_s);
    }

    void keyboardCopiesAndOpensTheMenuAtTheSelection()
    {
        Explorer graph(smallBuild);
        graph.click(graph.centreOf(u"zlib"_s));
        QTest::keyClick(graph.canvas, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), u"zlib"_s);

        QPoint requested;
        connect(graph.canvas, &QWidget::customContextMenuRequested, this, [&](QPoint place) { requested = place; });
        QTest::keyClick(graph.canvas, Qt::Key_F10, Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QVERIFY(graph.canvas->placeOf(u"zlib"_s).contains(requested));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
    }

    void returnPressesMatrixWhichHasItsOwnHints()
    {
        Explorer graph(smallBuild);
        QVERIFY(graph.details().contains(u"from box to box"));
        graph.press(graph.named<QToolButton>(u"Matrix"_s), Qt::Key_Return);
        QVERIFY(graph.view->findChild<MatrixCanvas *>()->isVisible());
        QVERIFY(graph.details().contains(u"from cell to cell"));
        QVERIFY(!graph.details().contains(u"Drag"));
    }

    void searchFiltersLightsAndFocuses()
    {
        Explorer graph(smallBuild);
        auto *list = graph.view->findChild<NodeList *>();
        const QAbstractItemModelTester tester(list->model());
        QHeaderView *header = list->header();
        graph.window.resize(1024, 700);
        QTRY_VERIFY(list->isColumnHidden(NodeListModel::Type));
        QTest::mouseClick(graph.named<QToolButton>(u"Widen the list to all its columns: totals, type and folder"_s),
                          Qt::LeftButton);
        QTRY_VERIFY(!list->isColumnHidden(NodeListModel::Type));
        QVERIFY(header->length() <= list->viewport()->width());
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(NodeListModel::TotalLinks) + 20, 5});
        QCOMPARE(list->model()->index(5, 0).data().toString(), u"app"_s);

        auto *search = graph.view->findChild<FilterField *>();
        QTest::keyClicks(search, u"too"_s);
        QTRY_COMPARE(list->model()->rowCount(), 1);
        QCOMPARE(graph.labels(Emphasis::Lit), u"tool"_s);
        graph.press(search, Qt::Key_Return);
        QCOMPARE(graph.labels(), u"gl tool"_s);
    }

    void exportsWhatIsShown_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QByteArray>("mark");
        QTest::newRow("SVG") << u"SVG…"_s << QByteArray(">zlib</text>");
        QTest::newRow("PNG") << u"PNG…"_s << QByteArray("IHDR");
        QTest::newRow("DOT") << u"DOT…"_s << QByteArray("\"net\" -> \"zlib\"");
        QTest::newRow("Mermaid") << u"Mermaid…"_s << QByteArray("(\"zlib\")");
    }

    void exportsWhatIsShown()
    {
        QFETCH(QString, item);
        QFETCH(QByteArray, mark);
        const test::Scratch scratch;
        Explorer graph(smallBuild);
        graph.choose(u"Export"_s, item);
        auto *name = graph.view->findChild<QFileDialog *>()->findChild<QLineEdit *>();
        name->setText(scratch.path(u"saved.out"_s));
        graph.press(name, Qt::Key_Return);
        QVERIFY(scratch.read(u"saved.out"_s).contains(mark));
    }

    void aTargetLeadsToItsLineItsFlagsAndItsTime()
    {
        const test::Scratch scratch;
        scratch.write(u"source/CMakeLists.txt"_s,
                      "cmake_minimum_required(VERSION 3.16)\nproject(x C)\nadd_library(net SHARED net.c)\n"
                      "add_library(app SHARED net.c)\ntarget_link_libraries(app net)\n");
        scratch.write(u"source/net.c"_s, "int one(void) { return 1; }\n");
        scratch.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-GNinja"_s}).status, 0);
        QCOMPARE(test::runProgram(u"ninja"_s, {u"-C"_s, scratch.path(u"build"_s)}).status, 0);
        Explorer graph(
            loadSnapshot({.path = scratch.path(u"build"_s), .parts = LoadPart::Flags | LoadPart::Time}).snapshot);

        graph.choose(u"Show"_s, u"Shade by time"_s);
        const QList<PictureBox> &boxes = graph.canvas->picture().boxes;
        QVERIFY(std::ranges::any_of(boxes, [](const PictureBox &box) { return box.timeShare == 1.0; }));
        graph.click(graph.centreOf(u"app"_s));
        QVERIFY2(graph.details().contains(u"CMakeLists.txt:4"), qPrintable(graph.details()));
        QVERIFY(graph.details().contains(u"Built in") && !graph.details().contains(u".json"));
        graph.followLink(u"Its flags"_s);
        QCOMPARE(graph.window.navigator().place().view, ViewId::Flags);
        QCOMPARE(graph.window.navigator().place().subject.name, u"app"_s);
    }

    void listAndMatrixWorkWithoutGraphviz()
    {
        const test::Scratch scratch;
        const auto guard = test::withDot(scratch, {});
        Explorer graph(smallBuild);
        const auto *failure = graph.named<DetailPane>(u"Why there is no picture"_s);
        QVERIFY(failure->isVisible());
        QVERIFY(failure->toPlainText().contains(u"Graphviz"));
        QCOMPARE(graph.view->findChild<NodeList *>()->model()->rowCount(), 6);

        QTest::mouseClick(graph.named<QToolButton>(u"Matrix"_s), Qt::LeftButton);
        graph.window.settle();
        auto *matrix = graph.view->findChild<MatrixCanvas *>();
        QTest::mouseClick(matrix->viewport(), Qt::LeftButton, {}, matrix->cellRect(0, -1).center());
        QVERIFY(graph.details().startsWith(u"app"));
        graph.press(matrix, Qt::Key_Right);
        QVERIFY(graph.details().startsWith(u"app → ui"));
    }

    void tooLargeAViewOffersTheMatrix()
    {
        QString chain;
        for (int index = 0; index < 400; ++index)
            chain += u"t%1>t%2 "_s.arg(index).arg(index + 1);
        Explorer graph(chain);
        QVERIFY(graph.canvas->isVisible());
        graph.choose(u"Group"_s, u"Not at all"_s);
        QVERIFY(graph.named<DetailPane>(u"Why there is no picture"_s)->toPlainText().contains(u"Show the matrix"));
    }

    void closingDuringALayoutEndsGraphviz()
    {
        const test::Scratch scratch;
        scratch.write(u"dot.pid"_s, {});
        const auto processId = [&] { return scratch.read(u"dot.pid"_s).trimmed().toInt(); };
        const auto guard = test::withDot(scratch, test::endlessDot);
        {
            test::TestWindow window({test::loadText(test::cacheWithLinks(smallBuild))});
            window.navigator().showView(ViewId::Graph);
            QTRY_VERIFY_WITH_TIMEOUT(processId() > 0, 60'000);
        }
        QTRY_COMPARE_WITH_TIMEOUT(kill(processId(), 0), -1, 20'000);
    }
};

REGISTER_TEST(GraphViewTest)
#include "tst_graphview.moc"
