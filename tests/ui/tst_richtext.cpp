#include "tests/support/TestRegistry.h"
#include "ui/common/DetailPane.h"
#include "ui/common/RichText.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace buildscope;

class RichTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void wrappingCodeIsCopiedAsItWasGiven()
    {
        const QString flags = u"-O3 --use-fast-math -D"_s + QString(100, u'X');
        DetailPane pane(u"Flags"_s);
        pane.setContent(Html::wrappingCode(flags));
        pane.selectAll();
        QTest::keyClick(&pane, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), flags);
    }

    void isAsHighAsALabel_data()
    {
        QTest::addColumn<Html>("html");
        const QString words = u"a few words that wrap "_s.repeated(9);
        QTest::newRow("text") << Html(words);
        QTest::newRow("one long word") << Html(QString(200, u'w'));
        QTest::newRow("paragraphs") << Html::title(words) + Html::section(u"x"_s) + Html::paragraph(words);
        QTest::newRow("code") << Html::codeBlock(words);
        QTest::newRow("table") << Html::table({{Html::badge(u"x"_s), words}, {words, words}});
    }

    void isAsHighAsALabel()
    {
        QFETCH(Html, html);
        RichText text(Html(u"before"_s));
        text.setContentsMargins(12, 2, 8, 4);
        QVERIFY(text.heightForWidth(300) > 0);
        text.setHtml(html);
        for (const int width : {120, 300, 900})
            QCOMPARE(text.heightForWidth(width), text.QLabel::heightForWidth(width));
    }
};

REGISTER_TEST(RichTextTest)
#include "tst_richtext.moc"
