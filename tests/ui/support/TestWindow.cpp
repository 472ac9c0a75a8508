#include "tests/ui/support/TestWindow.h"

#include "ui/common/Appearance.h"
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
    constexpr int patience = 120'000;
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !isBusy(); }, patience))
        qFatal("The window did not come to rest.");
    QCoreApplication::processEvents();
}

} // namespace buildscope::test
