#include "tests/support/Builds.h"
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
