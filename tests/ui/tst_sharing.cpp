#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/share/ShareDialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPointer>
#include <QTest>

using namespace buildscope;

class SharingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sharingShowsWhatIsReplaced()
    {
        const test::Scratch scratch;
        test::TestWindow window({test::loadText(u"CMAKE_PROJECT_NAME:STATIC=x\nMY_TOKEN:STRING=planted-1\n"_s)});
        QTest::keyClick(&window, Qt::Key_S, Qt::ControlModifier);
        const QPointer<ShareDialog> dialog = window.findChild<ShareDialog *>();
        QTRY_VERIFY(dialog->findChild<DetailPane *>()->toPlainText().contains(u"planted-1"));
        dialog->shareTo(scratch.path(u"absent/x.zip"_s));
        QTRY_VERIFY(dialog->findChild<DetailPane *>()->toPlainText().contains(u"cannot be written"));
        dialog->shareTo(scratch.path(u"x.zip"_s));
        QTRY_VERIFY(window.notices().contains(u"Saved"));
        QCOMPARE(test::loadPath(scratch.path(u"x.zip"_s))->build.variables.value(u"MY_TOKEN"_s), u"REDACTED"_s);
    }

    void packTakesANoteAndTheOtherBuilds()
    {
        const test::Scratch scratch;
        const QPointer<ShareDialog> dialog = new ShareDialog(
            SharedForm::Pack, {test::loadText(u"A:BOOL=ON\n"_s), test::loadText(u"A:PATH=/home/kim/a\n"_s)}, nullptr);
        dialog->show();
        QTRY_VERIFY(dialog->findChild<DetailPane *>()->toPlainText().contains(u"Nothing was found"));
        QTest::keyClicks(dialog->findChild<QLineEdit *>(), u"Fails since Monday"_s);
        QTest::keyClick(dialog->findChild<QCheckBox *>(), Qt::Key_Space);
        QTRY_VERIFY(dialog->findChild<DetailPane *>()->toPlainText().contains(u"kim"));
        dialog->shareTo(scratch.path(u"x.zip"_s));
        QTRY_VERIFY(!dialog);
        const SnapshotPtr second = test::loadPath(scratch.path(u"x.zip#2"_s));
        QCOMPARE(second->note, u"Fails since Monday"_s);
        QCOMPARE(second->build.variables.value(u"A"_s), u"/home/user1/a"_s);
    }

    void summaryIsShownBeforeItIsCopied()
    {
        test::TestWindow window({test::loadPath(test::examplePath(u"ci"_s))});
        QTest::keyClick(&window, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const auto *preview = window.findChild<ShareDialog *>()->findChild<DetailPane *>();
        QTRY_VERIFY_WITH_TIMEOUT(preview->toPlainText().contains(u"Kestrel"), test::patience);
    }
};

REGISTER_TEST(SharingTest)
#include "tst_sharing.moc"
