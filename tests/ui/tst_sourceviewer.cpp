#include "tests/support/TestRegistry.h"
#include "ui/common/FilterField.h"
#include "ui/common/LineColours.h"
#include "ui/common/SourceCanvas.h"
#include "ui/common/SourceViewer.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QTest>

using namespace buildscope;

class SourceViewerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void viewerFindsTextAndLines()
    {
        SourceViewer viewer;
        viewer.setSource({SourceKind::Log, {u"a.log"_s, u"one\nNeedle\nthree\nneedle\n"_s}});
        viewer.show();
        auto *field = viewer.findChild<FilterField *>();
        QTest::keyClicks(field, u"needle"_s);
        QTRY_COMPARE(viewer.currentLine(), 2);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(viewer.currentLine(), 4);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(viewer.currentLine(), 2);
        field->setFilter(u":3"_s);
        QTest::keyClick(viewer.focusProxy(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), u"three"_s);
    }

    void markedLineWrapsBetweenWords()
    {
        const auto picture = [](const QString &text) {
            SourceCanvas canvas;
            canvas.setSource({SourceKind::Other, {u"a"_s, text}});
            canvas.resize(400, 300);
            canvas.show();
            const int columns = canvas.horizontalScrollBar()->pageStep();
            canvas.setSource({SourceKind::Other, {u"a"_s, QString(columns - 3, u'x') + text}});
            canvas.selectLines(1, 1);
            return canvas.viewport()->grab().toImage();
        };
        // With three spaces the word starts the second row by itself. With one, it must be moved there.
        QCOMPARE(picture(u" wrapped"_s), picture(u"   wrapped"_s));
    }

    void markedLineWrapsAndClicksBeneathItStillHit()
    {
        SourceViewer viewer;
        viewer.resize(400, 600);
        viewer.setSource({SourceKind::Log, {u"a.log"_s, QString(100, u'x') + u"\ntwo\nthree\n"_s}});
        viewer.show();
        viewer.showLine(1);
        auto *canvas = viewer.findChild<SourceCanvas *>();
        QList<int> linesHit;
        for (int y = 0; y < 300; ++y) {
            QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, {100, y});
            linesHit.append(viewer.currentLine());
        }
        QVERIFY(linesHit.count(2) > 0);
        QVERIFY(linesHit.count(1) >= 2 * linesHit.count(2));
        QCOMPARE(linesHit.last(), 3);
    }

    void cachesAreColoured()
    {
        if (!LineColours::isAvailable())
            QSKIP("Built without KSyntaxHighlighting");
        const QString line = u"KEY:PATH=/x"_s;
        const LineColours::Formats formats =
            LineColours({SourceKind::Cache, {u"any name"_s, line}}, false).formats(1, line);
        QCOMPARE(formats.size(), 3);
        QCOMPARE(line.sliced(formats[1].start, formats[1].length), u"PATH"_s);
    }
};

REGISTER_TEST(SourceViewerTest)
#include "tst_sourceviewer.moc"
