#pragma once

#include "ui/shell/MainWindow.h"
#include "ui/shell/View.h"

namespace buildscope::test {

/// Milliseconds to wait for what is sure to come, on the slowest machine.
constexpr int patience = 120'000;

/// The real window, shown and active, with settings of its own.
class TestWindow : public MainWindow
{
public:
    explicit TestWindow(const QList<SnapshotPtr> &builds = {});

    /// Goes to a view, waits until it is fully drawn, and returns it.
    View *visit(ViewId view);
    /// Waits until nothing is loading or being laid out.
    void settle();

    const Build &currentBuild();
    QString notices() const;
    /// Presses the first link of the latest notice, by keyboard.
    void followNoticeLink() const;
};

} // namespace buildscope::test
