#pragma once

#include "core/load/LoadSnapshot.h"
#include "ui/shell/Navigator.h"

#include <QSize>

namespace buildscope {

class MainWindow;

/// What the window's command line asks for.
struct Launch {
    QStringList paths;
    LoadRequest options;
    bool withExamples = false;
    std::optional<ViewId> view;
    QString selection;
    QString appearance;
    QSize size;
    QString screenshot;
};

/// Prints the help or the version and exits, if asked to. Throws CommandError.
Launch parseLaunch(const QStringList &arguments);

/// Opens the builds, goes to the view and the selection, and takes the screenshot, each as soon as it can be done.
void carryOut(const Launch &launch, MainWindow &window);

} // namespace buildscope
