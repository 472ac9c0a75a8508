#include "app/common/Arguments.h"
#include "app/common/ExitStatus.h"
#include "app/window/Launch.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "ui/common/Appearance.h"
#include "ui/common/Theme.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Settings.h"

#include <QApplication>
#include <QDir>
#include <QTranslator>

namespace buildscope {
namespace {

/// lupdate files a text of the free tr() under whatever namespace or class it stands in, which tr() cannot know. So a
/// translation has one nameless context for all texts.
class ContextFreeTranslator : public QTranslator
{
public:
    QString translate(const char * /*context*/, const char *text, const char *comment, int count) const override
    {
        return QTranslator::translate("", text, comment, count);
    }
};

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// A self-contained install brings Qt's plugins and a font. Its libraries still look for them where they were built.
void useBundledFiles()
{
    const QDir bundle(QFileInfo(u"/proc/self/exe"_s).canonicalPath() + u"/../lib/buildscope"_s);
    if (!bundle.exists())
        return;
    QApplication::setLibraryPaths({bundle.filePath(u"qt6/plugins"_s)});
    for (const auto &[name, path] :
         {std::pair("FONTCONFIG_FILE", bundle.filePath(u"fonts.conf"_s)),
          std::pair("XKB_CONFIG_ROOT", u"/usr/share/X11/xkb"_s), std::pair("XLOCALEDIR", u"/usr/share/X11/locale"_s)}) {
        if (!qEnvironmentVariableIsSet(name))
            qputenv(name, QFile::encodeName(path));
    }
}

/// Qt warns that the offscreen platform has no window manager to tell of sizes, and that it takes UTF-8 in place of
/// the C locale. Neither asks anything of the user.
void muteNeedlessWarnings()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!containsAny(message, {u"propagateSizeHints", u"Qt depends on a UTF-8 locale"}))
                usual(type, context, message);
        });
}

int run(const Launch &launch, bool isHeadless)
{
    if (isHeadless && launch.screenshot.isEmpty())
        throw CommandError{tr("There is no display. Use buildscope-cli, or --screenshot FILE.png.")};
    applyAppearance(launch.appearance.isEmpty() ? settings::appearance() : launch.appearance);
    MainWindow window;
    carryOut(launch, window);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace buildscope

int main(int argc, char *argv[])
{
    using namespace buildscope;
    // Qt would abort without a display, even for --help or --screenshot, which need none.
    const bool isHeadless = !hasDisplay();
    if (isHeadless)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    muteNeedlessWarnings();
    useBundledFiles();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"buildscope"_s);
    QApplication::setApplicationDisplayName(u"Buildscope"_s);
    QApplication::setApplicationVersion(QStringLiteral(BUILDSCOPE_VERSION));
    QApplication::setDesktopFileName(u"org.buildscope.Buildscope"_s);
    QApplication::setWindowIcon(applicationIcon());

    ContextFreeTranslator translator;
    if (translator.load(QLocale(), u"buildscope"_s, u"_"_s,
                        QApplication::applicationDirPath() + u"/../share/buildscope"_s))
        QApplication::installTranslator(&translator);

    try {
        return run(parseLaunch(programArguments(argc, argv)), isHeadless);
    } catch (const CommandError &error) {
        complain(error.message);
        return ExitUnusable;
    }
}
