#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "tests/ui/support/Widgets.h"
#include "ui/common/DetailPane.h"
#include "ui/common/ItemTree.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QTest>

using namespace buildscope;

class VariablesViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void firstRowIsDescribedButNotChosenUntilDown()
    {
        test::TestWindow window({test::loadText(u"FIRST:STRING=' '\nSECOND:PATH=/x\nTHIRD:BOOL=OFF\n"_s)});
        const View *view = window.visit(ViewId::Variables);
        QVERIFY(view->findChild<DetailPane *>()->toPlainText().startsWith(u"FIRST"));
        QVERIFY(view->findChild<DetailPane *>()->toPlainText().contains(u"only white space"));
        QCOMPARE(window.navigator().place().subject, Subject());

        QTest::keyClick(&window, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"sec"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        window.settle();
        QCOMPARE(window.navigator().place().subject.name, u"SECOND"_s);
    }

    void showsOnlyWhatWasChangedAndWhereItIsDeclared()
    {
        const test::Scratch scratch;
        scratch.write(
            u"source/CMakeLists.txt"_s,
            "cmake_minimum_required(VERSION 3.16)\nproject(x NONE)\noption(FAST \"\" OFF)\noption(SAFE \"\" ON)\n");
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-DFAST=ON"_s}).status, 0);
        test::TestWindow window({test::loadPath(scratch.path(u"build"_s))});
        const View *overview = window.visit(ViewId::Overview);
        QVERIFY(test::visibleText(overview).contains(u"-DFAST=ON") && !test::visibleText(overview).contains(u"-DSAFE"));
        test::clickButton(overview, u"Only changed"_s);
        QVERIFY(test::visibleText(overview).contains(u"-DSAFE=ON"));

        const View *view = window.visit(ViewId::Variables);
        test::clickButton(view, u"Only changed"_s);
        QCOMPARE(view->findChild<ItemTree *>()->model()->rowCount(), 1);
        const QString details = view->findChild<DetailPane *>()->toPlainText();
        QVERIFY2(details.contains(u"Changed from the default OFF") && details.contains(u"CMakeLists.txt:3"),
                 qPrintable(details));
    }

    void variablesFilterFindsInternalEntries()
    {
        test::TestWindow window(
            {test::loadText(u"A_X:BOOL=ON\nA_Y:PATH=A_Y-NOTFOUND\nB:STRING=<script>\nC:INTERNAL=needle\n"_s)});
        View *view = window.visit(ViewId::Variables);
        QAbstractItemModel *model = view->findChild<ItemTree *>()->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->rowCount(), 3);

        QTest::keyClick(&window, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"NEEDLE"_s);
        QTRY_COMPARE(model->rowCount(), 1);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QCOMPARE(window.navigator().place().subject.name, u"C"_s);

        window.navigator().open({Subject::Kind::Variable, u"B"_s});
        QVERIFY(view->findChild<DetailPane *>()->toPlainText().contains(u"<script>"));
        test::clickButton(view, u"Group by prefix"_s);
        QCOMPARE(model->index(0, 0).data().toString(), u"A (2)"_s);
        test::clickButton(view, u"Only NOTFOUND"_s);
        QCOMPARE(model->index(0, 0, model->index(0, 0)).data().toString(), u"A_Y"_s);
    }
};

REGISTER_TEST(VariablesViewTest)
#include "tst_variablesview.moc"
