#pragma once

#include "ui/shell/View.h"

#include <QTabBar>

namespace buildscope {

/// One tab for each open build.
class BuildTabs : public QTabBar
{
    Q_OBJECT

public:
    explicit BuildTabs(const ViewContext &context, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;

private:
    void rebuild();
    void showCurrent();

    ViewContext m_context;
};

} // namespace buildscope
