#pragma once

#include "ui/shell/MainWindow.h"
#include "ui/shell/View.h"

namespace buildscope::test {

/// The real window, shown and active, with settings of its own.
class TestWindow : public MainWindow
{
public:
    explicit TestWindow(const QList<SnapshotPtr> &builds = {});

    /// Goes to a view, waits until it is fully drawn, and returns it.
    View *visit(ViewId view);
    /// Waits until nothing is loading or being laid out.
    void settle();
};

} // namespace buildscope::test
