#include "tests/support/Binaries.h"
#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"

#include <QAbstractItemModelTester>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace buildscope;

namespace {

template <class Widget>
Widget *widgetNamed(const QWidget *view, const QString &name)
{
    const QList<Widget *> widgets = view->findChildren<Widget *>();
    return *std::ranges::find(widgets, name, &QWidget::accessibleName);
}

QString namesInSight(const QTreeView &tree)
{
    QStringList rows;
    for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row))
        rows.append(row.data().toString().remove(QRegularExpression(u"^\\d+ "_s)));
    return rows.join(u", ");
}

View *openedOn(test::TestWindow &window, const QString &path)
{
    window.workspace().open({.path = path});
    window.settle();
    return window.visit(ViewId::Binaries);
}

struct BinariesPage {
    explicit BinariesPage(const QString &path)
        : view(openedOn(window, path))
    {
    }

    test::TestWindow window;
    View *view;
    ItemTree *tree = widgetNamed<ItemTree>(view, u"Binaries and their libraries"_s);
    ItemTree *gpus = widgetNamed<ItemTree>(view, u"GPU code"_s);
    DetailPane *details = view->findChild<DetailPane *>();
    QAbstractItemModelTester treeTester{tree->model()};
    QAbstractItemModelTester gpuTester{gpus->model()};
};

} // namespace

class BinariesViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const QString deep = m_files.library(u"<b>sdk/libdeep.so.9"_s, "int deep(void) { return 0; }");
        m_files.library(u"lib/libkernels.so"_s,
                        "int deep(void); int run(void) { return deep(); }"
                            + test::sectionCode(u".nv_fatbin"_s, {u"cuda-80-stub-75.bin"_s}),
                        {deep});
        m_files.write(u"src/main.c"_s, "int run(void); int main(void) { return run(); }");
        m_files.write(u"src/idle.c"_s, "int main(void) { return 0; }");
        m_files.write(
            u"src/CMakeLists.txt"_s,
            "cmake_minimum_required(VERSION 3.16)\nproject(demo C)\nadd_executable(idle idle.c)\n"
            "add_executable(tool main.c)\n"
            "target_link_libraries(tool ${CMAKE_SOURCE_DIR}/../lib/libkernels.so -Wl,--allow-shlib-undefined)\n");
        m_files.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        QCOMPARE(m_files.configure(u"src"_s, u"build"_s).status, 0);
        QCOMPARE(test::runProgram(u"cmake"_s, {u"--build"_s, m_files.path(u"build"_s)}).status, 0);
    }

    void opensOnWhatIsMissing()
    {
        const BinariesPage page(m_files.path(u"build"_s));
        QCOMPARE(namesInSight(*page.tree), u"tool, libkernels.so, libdeep.so.9, system libraries, idle"_s);
        QCOMPARE(page.tree->currentIndex().data().toString(), u"libdeep.so.9"_s);
        QVERIFY(test::visibleText(page.view).contains(u"tool will not start"));
        QVERIFY(page.details->toPlainText().contains(u"/etc/ld.so.cache"));

        QTest::keyClick(page.tree, Qt::Key_Up);
        QVERIFY(page.details->toPlainText().contains(u"tool, CMakeLists.txt:5"));
    }

    void triesAnotherLibraryPath()
    {
        BinariesPage page(m_files.path(u"build"_s));
        auto *field = widgetNamed<QLineEdit>(page.view, u"LD_LIBRARY_PATH"_s);
        field->clear();
        QTest::keyClicks(field, m_files.path(u"<b>sdk"_s));
        QTest::keyClick(field, Qt::Key_Return);
        page.window.settle();
        QVERIFY(test::visibleText(page.view).contains(u"Every library is found"));
        page.window.navigator().open({Subject::Kind::Binary, u"libdeep.so.9"_s});
        QVERIFY(page.details->toPlainText().contains(u"<b>sdk/libdeep.so.9"));

        test::clickButton(page.view, u"Reset"_s);
        page.window.settle();
        QVERIFY(test::visibleText(page.view).contains(u"tool will not start"));
    }

    void sharesSelectionWithGraph()
    {
        BinariesPage page(m_files.path(u"build"_s));
        page.window.navigator().showIn(ViewId::Binaries, {Subject::Kind::Node, u"idle"_s});
        QCOMPARE(page.tree->currentIndex().data().toString(), u"idle"_s);
        QTest::keyClick(page.tree, Qt::Key_Home);
        QVERIFY(page.window.navigator().place().subject == (Subject{Subject::Kind::Node, u"tool"_s}));
    }

    void filtersByLibrary()
    {
        const BinariesPage page(m_files.path(u"build"_s));
        page.view->findChild<FilterField *>()->setFilter(u"libdeep"_s);
        QCOMPARE(namesInSight(*page.tree), u"tool, libdeep.so.9"_s);
    }

    void showsWhichGpusRunIt()
    {
        const BinariesPage page(m_files.path(u"build"_s));
        const QAbstractItemModel &model = *page.gpus->model();
        QStringList cells;
        for (const int column : {0, 2, 3, 6})
            cells << model.headerData(column, Qt::Horizontal).toString() + u' '
                         + model.index(0, column).data().toString();
        QCOMPARE(cells.join(u", "), u"GPU code runs on libkernels.so, T4 (75) no, A100 (80) yes, H100 (90) via PTX"_s);

        QTest::mouseClick(page.gpus->viewport(), Qt::LeftButton, {}, page.gpus->visualRect(model.index(0, 0)).center());
        QCOMPARE(page.tree->currentIndex().data().toString(), u"libkernels.so"_s);
    }

    void saysWhyThereAreNone()
    {
        test::TestWindow window({test::loadText(test::cacheWithLinks(u"app>net"_s))});
        window.visit(ViewId::Binaries);
        QVERIFY(test::visibleText(&window).contains(u"pack --binaries"));
    }

private:
    test::Binaries m_files;
};

REGISTER_TEST(BinariesViewTest)
#include "tst_binariesview.moc"
