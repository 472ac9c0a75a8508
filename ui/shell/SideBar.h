#pragma once

#include "ui/shell/View.h"

#include <QListWidget>

namespace buildscope {

/// The list of views, each with a count of what it holds for the current build.
class SideBar : public QListWidget
{
    Q_OBJECT

public:
    explicit SideBar(const ViewContext &context, QWidget *parent = nullptr);

private:
    void refresh();

    ViewContext m_context;
};

} // namespace buildscope
