#pragma once

#include "ui/shell/View.h"

namespace buildscope {

class FlagsView : public View
{
    Q_OBJECT

public:
    explicit FlagsView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
};

} // namespace buildscope
