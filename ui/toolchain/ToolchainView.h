#pragma once

#include "ui/shell/View.h"

namespace buildscope {

class ToolchainView : public View
{
    Q_OBJECT

public:
    using View::View;

    void showBuild(const SnapshotPtr &) override { }
    void select(const Subject &) override { }
};

} // namespace buildscope
