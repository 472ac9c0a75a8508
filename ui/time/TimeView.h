#pragma once

#include "ui/shell/View.h"

namespace buildscope {

class TimeView : public View
{
    Q_OBJECT

public:
    explicit TimeView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;

private:
    SnapshotPtr m_snapshot;
};

} // namespace buildscope
