#pragma once

#include "ui/shell/View.h"

#include <QTabBar>

class QToolButton;

namespace buildscope {

/// One tab for each open build.
class BuildTabs : public QTabBar
{
    Q_OBJECT

public:
    explicit BuildTabs(const ViewContext &context, QWidget *parent = nullptr);

    /// A menu of the open builds by their whole names. It shows itself once they are too many for their tabs.
    QToolButton *makeListButton();

    QSize minimumSizeHint() const override;

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;

private:
    void rebuild();
    void showCurrent();

    ViewContext m_context;
};

} // namespace buildscope
