#include "app/window/Launch.h"
#include "core/model/Wording.h"
#include "ui/common/Appearance.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Settings.h"

#include <QApplication>

using namespace buildscope;

namespace {

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

int main(int argc, char *argv[])
{
    // Qt would abort without a display, even for --help or --screenshot, which need none.
    const bool isHeadless = !hasDisplay();
    if (isHeadless)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"buildscope"_s);
    QApplication::setApplicationDisplayName(u"Buildscope"_s);
    QApplication::setApplicationVersion(QStringLiteral(BUILDSCOPE_VERSION));
    QApplication::setDesktopFileName(u"org.buildscope.Buildscope"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/buildscope.svg"_s));

    const Launch launch = parseLaunch(QApplication::arguments());
    if (isHeadless && launch.screenshot.isEmpty()) {
        complain(tr("There is no display. Use buildscope-cli, or --screenshot FILE.png."));
        return 2;
    }
    applyAppearance(launch.appearance.isEmpty() ? settings::appearance() : launch.appearance);
    MainWindow window;
    carryOut(launch, window);
    window.show();
    return QApplication::exec();
}
