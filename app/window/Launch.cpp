#include "app/window/Launch.h"

#include "app/common/Arguments.h"
#include "core/analysis/SubjectLookup.h"
#include "core/model/Wording.h"
#include "ui/common/Appearance.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"
#include "ui/shell/ViewTable.h"

#include <QApplication>
#include <QImageWriter>
#include <QTimer>

#include <algorithm>

namespace buildscope {
namespace {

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
        complain(tr("%1 has no target, variable, package, tool, finding, file or binary named \"%2\".")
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
    const auto readsIt = [&path](const OpenBuild &build) { return build.snapshot->wasReadFrom(path); };
    if (std::ranges::any_of(window.workspace().builds(), readsIt)) {
        complain(tr("%1 is one of the inputs. Choose another name for the picture.").arg(path));
        return false;
    }
    constexpr int quickCompression = 85;
    QImageWriter writer(path, path.endsWith(u".bmp") ? "BMP" : "PNG");
    writer.setQuality(quickCompression);
    if (writer.write(window.grab().toImage()))
        return true;
    complain(tr("%1 cannot be written: %2. Choose another place.").arg(path, writer.device()->errorString()));
    return false;
}

} // namespace

Launch parseLaunch(const QStringList &arguments)
{
    QStringList viewNames;
    for (const ViewEntry &entry : viewTable())
        viewNames.append(entry.name);

    Arguments line({}, u"[PATH…]"_s, tr("Inspect what a CMake build left behind."));
    line.addOption({{u"v"_s, u"version"_s}, tr("Show the version.")});
    line.addChoice(u"view"_s, tr("Start in this view."), viewNames);
    line.addOption({u"select"_s,
                    tr("Select a target, variable, package, tool, finding, source file, binary or FILE:LINE."),
                    u"NAME"_s});
    line.addOption({u"screenshot"_s, tr("Save a picture once the view is fully drawn, and exit."), u"FILE.png"_s});
    line.addOption({u"size"_s, tr("The size of the window, such as 1440x900."), u"WxH"_s});
    line.addChoice(u"theme"_s, tr("The colours, for this once."), appearanceNames());
    line.addOption({u"examples"_s, tr("Open the bundled example builds.")});
    line.addBinariesOptions();
    const QStringList paths = line.parse(arguments);
    if (line.isSet(u"version"_s))
        QCommandLineParser().showVersion();

    const QString size = line.value(u"size"_s);
    Launch launch{.paths = paths,
                  .options = line.loadRequest({}),
                  .withExamples = line.isSet(u"examples"_s),
                  .view = viewNamed(line.value(u"view"_s)),
                  .selection = line.value(u"select"_s),
                  .appearance = line.value(u"theme"_s),
                  .size = {size.section(u'x', 0, 0).toInt(), size.section(u'x', 1).toInt()},
                  .screenshot = line.value(u"screenshot"_s)};
    if (!size.isEmpty() && launch.size.isEmpty())
        line.reject(tr("--size takes a width and a height, such as 1440x900."));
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
    // A picture that a script takes neither uses nor changes the stored signature files.
    if (isScreenshot)
        window.workspace().setRuleFiles(launch.options.ruleFiles);
    else
        window.opener().addRuleFiles(launch.options.ruleFiles);
    if (launch.withExamples)
        window.opener().openExamples();
    if (!launch.paths.isEmpty())
        window.opener().openPaths(launch.paths, launch.options,
                                  launch.view ? Opener::ViewChoice::Keep : Opener::ViewChoice::ByInput);

    whenAtRest(window, [launch, isScreenshot, &window] {
        const bool isSelected = applySelection(launch, window);
        const bool isOpen = launch.paths.isEmpty() || !window.workspace().builds().isEmpty();
        if (isScreenshot) {
            whenAtRest(window, [=, &window] {
                QApplication::exit(isSelected && isOpen && saveScreenshot(window, launch.screenshot) ? ExitFine
                                                                                                     : ExitUnusable);
            });
        }
    });
}

} // namespace buildscope
