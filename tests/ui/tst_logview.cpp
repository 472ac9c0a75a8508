#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/common/ItemTree.h"
#include "ui/common/LineColours.h"
#include "ui/common/SourceViewer.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QTest>

using namespace buildscope;

namespace {

const char *const twoRuns = R"(-- The C compiler identification is GNU 12.2.0
CMake Warning at a.cmake:1 (message):
  Odd flag in /src/one

CMake Warning at a.cmake:1 (message):
  Odd flag in /src/two

-- Found ZLIB: /usr/lib/libz.so (found version "1.3")
-- Build files have been written to: /b
$ cmake .. -DGPU=ON
-- The C compiler identification is GNU 12.2.0
-- Looking for a - not found
CMake Error at CMakeLists.txt:7 (message):
  No <b>GPU</b>

-- Configuring incomplete, errors occurred!
)";

struct LogPage {
    explicit LogPage(const SnapshotPtr &snapshot = test::loadText(QString::fromUtf8(twoRuns)))
        : window({snapshot})
    {
    }

    QString current() const { return outline->currentIndex().siblingAtColumn(0).data().toString(); }

    test::TestWindow window;
    View *view = window.visit(ViewId::Log);
    ItemTree *outline = view->findChild<ItemTree *>();
    SourceViewer *viewer = view->findChild<SourceViewer *>();
    DetailPane *details = view->findChild<DetailPane *>();
};

QString outlineText(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        const QString children = outlineText(model, index);
        rows.append(index.data().toString() + (children.isEmpty() ? QString() : u" ("_s + children + u')'));
    }
    return rows.join(u", "_s);
}

} // namespace

class LogViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void outlinesEachRunAndFoldsRepeats()
    {
        const LogPage page;
        const QAbstractItemModelTester tester(page.outline->model());
        QCOMPARE(outlineText(*page.outline->model()),
                 u"Run 1: succeeded (Warnings (Odd flag in /src/one (Odd flag in /src/one, Odd flag in /src/two)), "
                 "Compilers (GNU 12.2.0), Packages (ZLIB)), "
                 "Run 2: failed (Errors (No <b>GPU</b>), Compilers (GNU 12.2.0), Checks (Looking for a))"_s);
    }

    void opensAtTheLastRunsError()
    {
        const LogPage page;
        QCOMPARE(page.viewer->currentLine(), 13);
        QVERIFY(page.details->toPlainText().contains(u"No <b>GPU</b>"));
        QVERIFY(page.details->toPlainText().contains(u"CMakeLists.txt:7"));
    }

    void keysGoRoundTheProblems()
    {
        LogPage page;
        QTest::keyClick(page.outline, Qt::Key_F8);
        QTRY_COMPARE(page.viewer->currentLine(), 2);
        QCOMPARE(page.current(), u"Odd flag in /src/one"_s);
        QTest::keyClick(page.outline, Qt::Key_F8, Qt::ShiftModifier);
        QTRY_COMPARE(page.viewer->currentLine(), 13);
    }

    void aClickShowsTheLineAndALineShowsItsEntry()
    {
        LogPage page;
        const QModelIndex run = page.outline->model()->index(1, 0);
        QTest::mouseClick(page.outline->viewport(), Qt::LeftButton, {}, page.outline->visualRect(run).center());
        QCOMPARE(page.viewer->currentLine(), 11);
        QVERIFY(page.details->toPlainText().contains(u"cmake .. -DGPU=ON"));

        QTest::keyClick(page.viewer->focusProxy(), Qt::Key_Down);
        QCOMPARE(page.viewer->currentLine(), 12);
        QCOMPARE(page.current(), u"Looking for a"_s);
    }

    void followsTheSelectedPackage()
    {
        LogPage page;
        page.view->select({Subject::Kind::Package, u"ZLIB"_s});
        QCOMPARE(page.viewer->currentLine(), 8);
        QCOMPARE(page.current(), u"ZLIB"_s);
    }

    void changesFileWithTheProblem()
    {
        const LogPage page(
            test::loadFiles({{u"job.err"_s, "\nCMake Warning: careful\n"},
                             {u"job.out"_s, "-- Configuring done\n-- Build files have been written to: /b\n"}}));
        const auto *files = page.view->findChild<QComboBox *>();
        QCOMPARE(files->currentText(), u"job.out"_s);
        QTest::keyClick(page.outline, Qt::Key_F8);
        QTRY_COMPARE(files->currentText(), u"job.err"_s);
        QCOMPARE(page.viewer->currentLine(), 2);
    }

    void opensARunByItselfAndGoesThere()
    {
        test::TestWindow window;
        window.workspace().open({.path = u"pasted"_s, .bytes = QByteArray(twoRuns)});
        window.settle();
        View *view = window.visit(ViewId::Log);
        QTest::keyClick(view->findChild<ItemTree *>(), Qt::Key_Home);
        auto *details = view->findChild<DetailPane *>();
        details->setFocus();
        QTest::keyClick(details, Qt::Key_Tab);
        QTest::keyClick(details, Qt::Key_Return);
        QTRY_COMPARE(window.workspace().builds().size(), 2);
        const OpenBuild &run = window.workspace().builds().last();
        QCOMPARE(window.navigator().place().build, run.id);
        QCOMPARE(run.request.path, u"pasted#1"_s);
    }

    void saysHowToGetALog()
    {
        const LogPage page(test::loadText(test::cacheWithLinks(u"app>net"_s)));
        QVERIFY(page.view->whyEmpty().render(Theme(page.view->palette())).contains(u"configure.log"));
    }

    void coloursAnErrorBehindAnyPrefix()
    {
        if (!LineColours::isAvailable())
            QSKIP("Built without KSyntaxHighlighting");
        const QString line = u"worker 7 | CMake Error at a:1 (f):"_s;
        const auto formats = LineColours({SourceKind::Log, SourceText(u"log"_s, line)}, false).formats(1, line);
        QCOMPARE(formats.size(), 1);
        QCOMPARE(formats.first().start, line.indexOf(u"CMake"));
    }
};

REGISTER_TEST(LogViewTest)
#include "tst_logview.moc"
