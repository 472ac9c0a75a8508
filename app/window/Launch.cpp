#include "app/window/Launch.h"

#include "core/analysis/SubjectLookup.h"
#include "core/export/SaveFile.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"
#include "ui/common/Appearance.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"
#include "ui/shell/ViewTable.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QTimer>

#include <cstdio>

namespace buildscope {
namespace {

constexpr int unusable = 2;

[[noreturn]] void reject(const QString &cause)
{
    complain(tr("%1\nSee: buildscope --help").arg(cause));
    std::exit(unusable);
}

QString choice(const QCommandLineParser &parser, const QString &option, const QStringList &words)
{
    if (parser.isSet(option) && !words.contains(parser.value(option)))
        reject(tr("--%1 takes %2, not \"%3\".").arg(option, words.join(u'|'), parser.value(option)));
    return parser.value(option);
}

/// Calls back once the window has been at rest for two turns of the event loop, of which the first lays it out.
void whenAtRest(MainWindow &window, const std::function<void()> &then, bool wasAtRest = false)
{
    QTimer::singleShot(window.isBusy() ? 4 : 0, &window, [&window, then, wasAtRest] {
        if (wasAtRest && !window.isBusy())
            then();
        else
            whenAtRest(window, then, !window.isBusy());
    });
}

bool applySelection(const Launch &launch, MainWindow &window)
{
    const Place &place = window.navigator().place();
    const OpenBuild *build = window.workspace().find(place.build);
    if (launch.selection.isEmpty() || !build)
        return true;
    const Subject subject = subjectNamed(*build->snapshot, launch.selection, kindAtHomeIn(place.view));
    if (subject.kind == Subject::Kind::None) {
        complain(tr("%1 has no target, variable, package, tool, finding or file named \"%2\".")
                     .arg(build->label, launch.selection));
        return false;
    }
    if (launch.view)
        window.navigator().showIn(*launch.view, subject);
    else
        window.navigator().open(subject);
    return true;
}

bool saveScreenshot(MainWindow &window, const QString &path)
{
    constexpr int quickCompression = 85;
    QBuffer png;
    window.grab().save(&png, path.endsWith(u".bmp") ? "BMP" : "PNG", quickCompression);
    const auto failure = saveFile(path, png.data());
    if (failure)
        complain(*failure);
    return !failure;
}

} // namespace

Launch parseLaunch(const QStringList &arguments)
{
    QStringList viewNames;
    for (const ViewEntry &entry : viewTable())
        viewNames.append(entry.name);

    QCommandLineParser parser;
    parser.setApplicationDescription(tr("Inspect what a CMake build left behind."));
    parser.addPositionalArgument(u"PATH"_s, tr("A build folder, a file, an archive, or - for standard input."),
                                 u"[PATH…]"_s);
    parser.addOptions({
        {{u"h"_s, u"help"_s}, tr("Show this help.")},
        {{u"v"_s, u"version"_s}, tr("Show the version.")},
        {u"view"_s, tr("Start in this view."), viewNames.join(u'|')},
        {u"select"_s, tr("Select a target, variable, package, tool, rule or FILE:LINE."), u"NAME"_s},
        {u"screenshot"_s, tr("Save a picture once the view is fully drawn, and exit."), u"FILE.png"_s},
        {u"size"_s, tr("The size of the window, such as 1440x900."), u"WxH"_s},
        {u"theme"_s, tr("The colours, for this once."), appearanceNames().join(u'|')},
        {u"examples"_s, tr("Open the bundled example builds.")},
        {u"log"_s, tr("Add a log to the build. May be repeated."), u"FILE"_s},
        {u"config"_s, tr("The configuration of a multi-config build."), u"NAME"_s},
        {u"check-paths"_s, tr("Check the build's paths against this machine, wherever it was made.")},
    });
    if (!parser.parse(arguments))
        reject(parser.errorText());
    if (parser.isSet(u"help"_s))
        parser.showHelp();
    if (parser.isSet(u"version"_s))
        parser.showVersion();

    const QString size = parser.value(u"size"_s);
    Launch launch{.paths = parser.positionalArguments(),
                  .options = {.logs = parser.values(u"log"_s),
                              .configuration = parser.value(u"config"_s),
                              .checkPaths = parser.isSet(u"check-paths"_s)},
                  .withExamples = parser.isSet(u"examples"_s),
                  .view = viewNamed(choice(parser, u"view"_s, viewNames)),
                  .selection = parser.value(u"select"_s),
                  .appearance = choice(parser, u"theme"_s, appearanceNames()),
                  .size = {size.section(u'x', 0, 0).toInt(), size.section(u'x', 1).toInt()},
                  .screenshot = parser.value(u"screenshot"_s)};
    if (!size.isEmpty() && launch.size.isEmpty())
        reject(tr("--size takes a width and a height, such as 1440x900."));
    return launch;
}

void carryOut(const Launch &launch, MainWindow &window)
{
    const bool isScreenshot = !launch.screenshot.isEmpty();
    // A screenshot should not depend on the screen or on the size that was last used.
    if (isScreenshot || !launch.size.isEmpty())
        window.resize(launch.size.isEmpty() ? QSize(1440, 900) : launch.size);
    const auto remembered = isScreenshot ? std::nullopt : viewNamed(settings::lastView());
    window.navigator().showView(launch.view.value_or(remembered.value_or(ViewId::Overview)));
    QObject::connect(&window.workspace(), &Workspace::failed,
                     [](const LoadRequest &, const LoadResult &result) { complain(result.error); });
    if (launch.withExamples)
        window.opener().openExamples();
    if (!launch.paths.isEmpty())
        window.opener().openPaths(launch.paths, launch.options);

    whenAtRest(window, [launch, isScreenshot, &window] {
        const bool isSelected = applySelection(launch, window);
        const bool isOpen = launch.paths.isEmpty() || !window.workspace().builds().isEmpty();
        if (isScreenshot) {
            whenAtRest(window, [=, &window] {
                QApplication::exit(isSelected && isOpen && saveScreenshot(window, launch.screenshot) ? 0 : unusable);
            });
        }
    });
}

void complain(const QString &message)
{
    std::fprintf(stderr, "buildscope: %s\n", forTerminal(message, false).toUtf8().constData());
}

} // namespace buildscope
