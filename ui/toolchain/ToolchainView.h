#pragma once

#include "ui/shell/View.h"

class QStackedWidget;
class QToolButton;

namespace buildscope {

class FilterField;
class ProbesPage;
class RichText;
class ToolsPage;

/// What the build was made with, and the probes by which CMake tried it.
class ToolchainView : public View
{
    Q_OBJECT

public:
    explicit ToolchainView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;

private:
    void showPage(bool isProbes);

    SnapshotPtr m_snapshot;
    QToolButton *m_toolsButton;
    QToolButton *m_probesButton;
    FilterField *m_filter;
    RichText *m_remark;
    QStackedWidget *m_pages;
    ToolsPage *m_tools;
    ProbesPage *m_probes;
};

} // namespace buildscope
