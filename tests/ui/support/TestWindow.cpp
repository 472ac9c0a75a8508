#include "tests/ui/support/TestWindow.h"

#include "tests/ui/support/Widgets.h"
#include "ui/common/Appearance.h"
#include "ui/common/RichText.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/ViewStack.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace buildscope::test {
namespace {

void isolateSettings()
{
    static const QTemporaryDir folder;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(isolateSettings)

TestWindow::TestWindow(const QList<SnapshotPtr> &builds)
{
    applyAppearance(u"light"_s);
    resize(1440, 900);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        qFatal("The window did not become active.");
    for (const SnapshotPtr &build : builds)
        workspace().adopt(build);
}

View *TestWindow::visit(ViewId view)
{
    navigator().showView(view);
    settle();
    return views().currentView();
}

void TestWindow::settle()
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !isBusy(); }, patience))
        qFatal("The window did not come to rest.");
    QCoreApplication::processEvents();
}

const Build &TestWindow::currentBuild()
{
    return workspace().find(navigator().place().build)->snapshot->build;
}

QString TestWindow::notices() const
{
    return visibleText(findChild<NoticeBar *>());
}

void TestWindow::followNoticeLink() const
{
    auto *label = findChild<NoticeBar *>()->findChildren<RichText *>().last();
    label->setFocus();
    QTest::keyClick(label, Qt::Key_Tab);
    QTest::keyClick(label, Qt::Key_Return);
}

} // namespace buildscope::test
