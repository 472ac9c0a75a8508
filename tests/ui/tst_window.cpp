#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/LineColours.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"
#include "ui/share/ShareDialog.h"
#include "ui/shell/BuildTabs.h"
#include "ui/shell/ConfigurationBox.h"
#include "ui/shell/EmptyPage.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"
#include "ui/shell/SideBar.h"
#include "ui/shell/ViewTable.h"
#include "ui/shell/WelcomePage.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QRandomGenerator>
#include <QSettings>
#include <QTest>
#include <QToolButton>

using namespace buildscope;

namespace {

constexpr int patience = 60'000;

QString example(const char *name)
{
    return test::projectPath(u"resources/examples/"_s + QString::fromUtf8(name));
}

QString visibleText(const QWidget *widget)
{
    QString text;
    for (const RichText *label : widget->findChildren<RichText *>()) {
        QTextDocument document;
        document.setHtml(label->text());
        text += label->isVisible() ? document.toPlainText() + u'\n' : QString();
    }
    return text;
}

QString notices(const test::TestWindow &window)
{
    return visibleText(window.findChild<NoticeBar *>());
}

void followNoticeLink(const test::TestWindow &window)
{
    auto *label = window.findChild<NoticeBar *>()->findChildren<RichText *>().last();
    label->setFocus();
    QTest::keyClick(label, Qt::Key_Tab);
    QTest::keyClick(label, Qt::Key_Return);
}

void clickButton(const QWidget *parent, const QString &text)
{
    for (QToolButton *button : parent->findChildren<QToolButton *>()) {
        if (button->text() == text)
            QTest::mouseClick(button, Qt::LeftButton);
    }
}

const Build &currentBuild(test::TestWindow &window)
{
    return window.workspace().find(window.navigator().place().build)->snapshot->build;
}

const QByteArray optionProject = "cmake_minimum_required(VERSION 3.16)\nproject(live NONE)\noption(FAST \"\" OFF)\n";

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void welcomePageOpensTheExamples()
    {
        test::TestWindow window;
        auto *welcome = window.findChild<WelcomePage *>();
        QVERIFY(welcome->isVisible());
        clickButton(welcome, u"Open examples"_s);
        window.settle();
        QCOMPARE(window.findChild<BuildTabs *>()->count(), 3);
        QVERIFY(!welcome->isVisible());
        for (const OpenBuild &build : window.workspace().builds())
            QVERIFY(build.snapshot->readIssues.isEmpty() && build.snapshot->build.structure.staleSources.isEmpty());

        for (int i = 0; i < 3; ++i)
            QTest::keyClick(&window, Qt::Key_W, Qt::ControlModifier);
        QVERIFY(welcome->isVisible());
    }

    void unreadableInputIsNamedAndTheRestOpen()
    {
        test::TestWindow window;
        window.opener().openPaths({u"/absent/<b>x"_s, example("ci"), example("laptop")});
        window.settle();
        QVERIFY(notices(window).contains(u"/absent/<b>x does not exist"));
        QCOMPARE(window.workspace().builds().size(), 2);
        QCOMPARE(window.navigator().place().build, window.workspace().builds().first().id);
        QVERIFY(settings::recentPaths().contains(example("ci")));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(notices(window), QString());
    }

    void unusableFileIsNamedByItsWholePath()
    {
        const test::Scratch scratch;
        scratch.write(u"CMakeCache.txt"_s, "");
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"CMakeCache.txt"_s)});
        window.settle();
        QVERIFY(notices(window).contains(scratch.path(u"CMakeCache.txt"_s)));
    }

    void opensWhatIsDroppedOrPasted()
    {
        test::TestWindow window;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(example("laptop"))});
        // Qt 6.4 has only this constructor.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});)
        QDropEvent drop(QPointF(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        window.settle();
        QCOMPARE(currentBuild(window).buildType, u"Debug"_s);

        QApplication::clipboard()->setText(u"-- The CXX compiler identification is Clang 17.0.1\n"_s);
        QTest::keyClick(&window, Qt::Key_V, Qt::ControlModifier);
        window.settle();
        QCOMPARE(currentBuild(window).tool(u"cxx")->version, u"17.0.1"_s);
    }

    void sourceFolderOffersItsBuild()
    {
        const test::Scratch scratch;
        scratch.write(u"CMakeLists.txt"_s, optionProject);
        scratch.write(u"out/CMakeCache.txt"_s, "CMAKE_PROJECT_NAME:STATIC=beneath\n");
        test::TestWindow window;
        window.opener().openPaths({scratch.path()});
        window.settle();
        followNoticeLink(window);
        QTRY_COMPARE(window.workspace().builds().size(), 1);
        QCOMPARE(currentBuild(window).name, u"beneath"_s);
    }

    void backAndForwardRetraceClicksAndLinks()
    {
        test::TestWindow window({test::loadPath(example("ci"))});
        auto *sideBar = window.findChild<SideBar *>();
        const QRect row = sideBar->visualItemRect(sideBar->item(static_cast<int>(ViewId::Variables)));
        QTest::mouseClick(sideBar->viewport(), Qt::LeftButton, {}, row.center());
        window.navigator().open(Subject::at({0, 40}));
        QCOMPARE(window.visit(ViewId::Files)->findChild<SourceViewer *>()->currentLine(), 40);

        QTest::keyClick(&window, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(sideBar->currentRow(), static_cast<int>(ViewId::Variables));
        QTest::keyClick(&window, Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(sideBar->currentRow(), static_cast<int>(ViewId::Files));
    }

    void keyboardFollowsIntoEachView()
    {
        test::TestWindow window({test::loadPath(example("ci")), test::loadPath(example("laptop"))});
        for (const ViewEntry &entry : viewTable()) {
            QTest::keyClick(&window, static_cast<char>('1' + static_cast<int>(entry.id)), Qt::ControlModifier);
            window.settle();
            QVERIFY2(window.visit(entry.id)->isAncestorOf(QApplication::focusWidget()), qPrintable(entry.name));
        }
        window.visit(ViewId::Variables);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        const Variable *variable = currentBuild(window).variables.find(window.navigator().place().subject.name);
        QVERIFY(variable);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith(variable->name));
    }

    void emptyViewOffersWhatWouldFillIt()
    {
        test::TestWindow window({test::loadText(u"A:BOOL=ON\n"_s)});
        window.visit(ViewId::Log);
        const auto *page = window.findChild<EmptyPage *>();
        QVERIFY(visibleText(page).contains(u"No configure log"));
        QVERIFY(page->findChildren<QToolButton *>().last()->text().startsWith(u"Add a log to this build"));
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
        clickButton(view, u"Group by prefix"_s);
        QCOMPARE(model->index(0, 0).data().toString(), u"A (2)"_s);
        clickButton(view, u"Only NOTFOUND"_s);
        QCOMPARE(model->index(0, 0, model->index(0, 0)).data().toString(), u"A_Y"_s);
    }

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

    void reloadsAfterCMakeAndOffersWhatChanged()
    {
        const test::Scratch scratch;
        scratch.write(u"source/CMakeLists.txt"_s, optionProject);
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s).status, 0);
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"build"_s)});
        window.settle();
        window.navigator().open({Subject::Kind::Variable, u"FAST"_s});

        QVERIFY(QFile::remove(scratch.path(u"build/CMakeCache.txt"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(notices(window).contains(u"is being configured"), patience);
        QCOMPARE(currentBuild(window).variables.value(u"FAST"_s), u"OFF"_s);
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-DFAST=ON"_s}).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(notices(window).contains(u"What changed"), patience);
        const QModelIndex selected = window.visit(ViewId::Variables)->findChild<ItemTree *>()->currentIndex();
        QCOMPARE(selected.siblingAtColumn(1).data().toString(), u"ON"_s);

        followNoticeLink(window);
        QTRY_VERIFY(window.navigator().place().view == ViewId::Compare);
        QTRY_VERIFY(visibleText(window.visit(ViewId::Compare)).contains(u"FAST"));
    }

    void multiConfigBuildHasASwitch()
    {
        const test::Scratch scratch;
        scratch.write(u"source/a.cpp"_s, "int main() { }\n");
        scratch.write(u"source/CMakeLists.txt"_s,
                      "cmake_minimum_required(VERSION 3.20)\nproject(x CXX)\n"
                      "add_executable(app a.cpp)\ntarget_link_libraries(app $<$<CONFIG:Release>:m>)\n");
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s, {u"-GNinja Multi-Config"_s}).status, 0);
        test::TestWindow window;
        window.opener().openPaths({scratch.path(u"build"_s)}, {.configuration = u"Debug"_s});
        window.settle();
        QVERIFY(!currentBuild(window).graph.find(u"m"_s));
        QTest::keyClicks(window.findChild<ConfigurationBox *>(), u"r"_s);
        window.settle();
        QVERIFY(currentBuild(window).graph.find(u"m"_s));
    }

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
        QTRY_VERIFY(notices(window).contains(u"Saved"));
        QCOMPARE(test::loadPath(scratch.path(u"x.zip"_s))->build.variables.value(u"MY_TOKEN"_s), u"REDACTED"_s);
    }

    void summaryIsShownBeforeItIsCopied()
    {
        test::TestWindow window({test::loadPath(example("ci"))});
        QTest::keyClick(&window, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const auto *preview = window.findChild<ShareDialog *>()->findChild<DetailPane *>();
        QTRY_VERIFY_WITH_TIMEOUT(preview->toPlainText().contains(u"Kestrel"), patience);
    }

    void survivesHaste()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 4; ++round) {
            test::TestWindow window;
            Workspace &workspace = window.workspace();
            const QList<std::function<void()>> moves{
                [&] { window.opener().openPaths({example("ci"), example("workstation")}); },
                [&] { workspace.cancelLoading(); },
                [&] { workspace.reload(window.navigator().place().build); },
                [&] { workspace.close(window.navigator().place().build); },
                [&] { window.navigator().showView(viewTable().at(random.bounded(viewTable().size())).id); },
                [&] { window.navigator().showView(ViewId::Graph); },
                [&] { window.navigator().back(); },
            };
            for (int move = 0; move < 60; ++move) {
                moves.at(random.bounded(moves.size()))();
                QTest::qWait(random.bounded(20));
                QCOMPARE(window.findChild<BuildTabs *>()->count(), workspace.builds().size());
            }
        }
    }

    void settingsOfFormat1AreKept()
    {
        const QSettings store(QSettings::IniFormat, QSettings::UserScope, u"buildscope"_s, u"buildscope"_s);
        QFile::remove(store.fileName());
        QVERIFY(QFile::copy(test::projectPath(u"tests/fixtures/settings-v1.ini"_s), store.fileName()));
        QCOMPARE(settings::appearance(), u"dark"_s);
        QCOMPARE(settings::lastView(), u"graph"_s);
        QCOMPARE(settings::recentPaths(), (QStringList{u"/builds/a"_s, u"/builds/b.log"_s}));

        test::TestWindow window({test::loadPath(example("ci"))});
        window.visit(ViewId::Packages);
        window.close();
        QCOMPARE(settings::lastView(), u"packages"_s);
        QVERIFY(!settings::windowGeometry().isEmpty());
    }

    void screenshotOption_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("drawn") << QStringList{example("ci"), u"--view=graph"_s, u"--select=storage"_s} << 0;
        QTest::newRow("nothing readable") << QStringList{u"/absent"_s} << 2;
        QTest::newRow("no such name") << QStringList{example("ci"), u"--select=absent"_s} << 2;
        QTest::newRow("no such view") << QStringList{example("ci"), u"--view=absent"_s} << 2;
    }

    void screenshotOption()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        const test::Scratch scratch;
        const QString picture = scratch.path(u"a.png"_s);
        arguments += {u"--size=1024x700"_s, u"--screenshot"_s, picture};
        QCOMPARE(test::runProgram(test::programPath(u"buildscope"_s), arguments).status, status);
        QCOMPARE(QImage(picture).size(), status == 0 ? QSize(1024, 700) : QSize(0, 0));
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
