#pragma once

#include "ui/shell/View.h"

namespace buildscope {

/// What each binary loads, where from, and which GPUs it runs on.
class BinariesView : public View
{
    Q_OBJECT

public:
    explicit BinariesView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;

private:
    SnapshotPtr m_snapshot;
};

} // namespace buildscope
