#include "tests/support/TestRegistry.h"
#include "ui/common/RichText.h"

#include <QTest>

using namespace buildscope;

class RichTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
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
