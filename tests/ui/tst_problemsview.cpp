#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/FilterField.h"
#include "ui/common/SourceViewer.h"
#include "ui/problems/FindingCard.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>

using namespace buildscope;

namespace {

SnapshotPtr buildWith(const QList<Finding> &findings, const QList<ReadIssue> &issues = {})
{
    auto snapshot = std::make_shared<Snapshot>(*test::loadText(test::cacheWithLinks(u"app>net net>zlib"_s)));
    snapshot->findings = findings;
    snapshot->readIssues = issues;
    return snapshot;
}

QList<Finding> twoFindings()
{
    return {{.rule = u"missing-package"_s,
             .severity = Severity::Error,
             .title = u"<b>Foo</b> is missing"_s,
             .remedies = {{u"Install it."_s, u"apt install foo"_s}},
             .evidence = {{0, 1}},
             .followers = {Finding{.title = u"A later step failed"_s}}},
            {.rule = u"fallback-used"_s,
             .severity = Severity::Warning,
             .title = u"Bar was replaced"_s,
             .isGuess = true,
             .run = 2,
             .evidence = {{0, 2}},
             .nodes = {u"net"_s}}};
}

QString textInSight(const QWidget &widget)
{
    QStringList texts;
    for (const QLabel *label : widget.findChildren<QLabel *>()) {
        if (label->isVisible())
            texts.append(QTextDocumentFragment::fromHtml(label->text()).toPlainText());
    }
    return texts.join(u' ').simplified();
}

QList<FindingCard *> cardsOf(const View &view)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return view.findChildren<FindingCard *>();
}

} // namespace

class ProblemsViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cardsShowInputAsTextWithTheirMarks()
    {
        test::TestWindow window({buildWith(twoFindings())});
        const QList<FindingCard *> cards = cardsOf(*window.visit(ViewId::Problems));
        QCOMPARE(cards.size(), 2);
        QVERIFY(textInSight(*cards[0]).startsWith(u"<b>Foo</b> is missing error Fix: Install it. apt install foo"));
        QVERIFY(textInSight(*cards[1]).startsWith(u"Bar was replaced warning run 2 a guess"));
    }

    void copiesACommandAndUnfoldsFollowers()
    {
        test::TestWindow window({buildWith(twoFindings())});
        const FindingCard *card = cardsOf(*window.visit(ViewId::Problems)).first();
        const QList<QToolButton *> buttons = card->findChildren<QToolButton *>();
        QTest::mouseClick(buttons.at(0), Qt::LeftButton);
        QCOMPARE(QApplication::clipboard()->text(), u"apt install foo");
        QVERIFY(!textInSight(*card).contains(u"A later step failed"));
        QTest::mouseClick(buttons.at(1), Qt::LeftButton);
        QVERIFY(textInSight(*card).contains(u"A later step failed"));
    }

    void aNoteUnfoldsWhenClicked()
    {
        test::TestWindow window({buildWith(twoFindings() << Finding{.title = u"Slow"_s, .detail = u"No cache."_s})});
        FindingCard *note = cardsOf(*window.visit(ViewId::Problems)).last();
        QCOMPARE(textInSight(*note), u"Slow note");
        QTest::mouseClick(note, Qt::LeftButton, {}, {8, 8});
        QVERIFY(textInSight(*note).contains(u"No cache."));
    }

    void arrowKeysMoveSelectionAndEvidence()
    {
        test::TestWindow window({buildWith(twoFindings())});
        const View *view = window.visit(ViewId::Problems);
        QTest::mouseClick(cardsOf(*view).first(), Qt::LeftButton, {}, {8, 8});
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QCOMPARE(window.navigator().place().subject.name, u"Bar was replaced");
        QCOMPARE(view->findChild<SourceViewer *>()->currentLine(), 2);
    }

    void keysCopyAFindingAndOpenItsEvidence()
    {
        test::TestWindow window({buildWith(twoFindings())});
        window.visit(ViewId::Problems);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith(u"<b>Foo</b> is missing\n"));
        QVERIFY(QApplication::clipboard()->text().endsWith(u"apt install foo"));

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(window.navigator().place().view, ViewId::Files);
        QCOMPARE(window.navigator().place().subject, Subject::at({0, 2}));
    }

    void tabGoesThroughTheCardsToTheEvidence()
    {
        test::TestWindow window({buildWith(twoFindings())});
        const View *view = window.visit(ViewId::Problems);
        const auto *viewer = view->findChild<SourceViewer *>();
        bool passedLastCard = false;
        for (int presses = 0; presses < 30 && !viewer->hasFocus(); ++presses) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QVERIFY(view->isAncestorOf(QApplication::focusWidget()));
            passedLastCard = passedLastCard || cardsOf(*view).last()->hasFocus();
        }
        QVERIFY(passedLastCard);
        QVERIFY(viewer->hasFocus());
    }

    void followsWhatAFindingConcernsPastTheFilter()
    {
        test::TestWindow window({buildWith(twoFindings())});
        const View *view = window.visit(ViewId::Problems);
        QTest::keyClicks(view->findChild<FilterField *>({}, Qt::FindDirectChildrenOnly), u"later step"_s);
        QTRY_COMPARE(cardsOf(*view).size(), 1);
        window.navigator().showIn(ViewId::Problems, {Subject::Kind::Node, u"net"_s});
        QCOMPARE(cardsOf(*view).size(), 2);
        QCOMPARE(view->findChild<SourceViewer *>()->currentLine(), 2);
    }

    void reachesAnyFindingOfALongList()
    {
        QList<Finding> findings;
        for (int number = 1; number <= 500; ++number)
            findings.append({.title = u"Finding %1."_s.arg(number)});
        test::TestWindow window({buildWith(findings)});
        const View *view = window.visit(ViewId::Problems);
        window.navigator().open({Subject::Kind::Finding, u"Finding 400."_s});
        QVERIFY(cardsOf(*view).size() < 20);
        QVERIFY(textInSight(*view).contains(u"Finding 400."));
    }

    void healthyBuildSaysWhatWasCheckedAndWhatWasNotRead()
    {
        test::TestWindow window({buildWith({}, {{u"This line was skipped."_s, {0, 1}}})});
        const QString text = textInSight(*window.visit(ViewId::Problems));
        for (const auto *part :
             {u"No problems found", u"rules were run", u"no configure log", u"This line was skipped."})
            QVERIFY2(text.contains(QStringView(part)), qPrintable(text));
    }
};

REGISTER_TEST(ProblemsViewTest)
#include "tst_problemsview.moc"
