#pragma once

#include "ui/shell/View.h"

#include <QListWidget>

namespace buildscope {

/// The views in their groups, each with a count of what it holds for the current build.
class SideBar : public QListWidget
{
    Q_OBJECT

public:
    explicit SideBar(const ViewContext &context, QWidget *parent = nullptr);

    QListWidgetItem *rowOf(ViewId view) const { return m_rows.at(static_cast<int>(view)); }

private:
    void refresh();

    ViewContext m_context;
    QList<QListWidgetItem *> m_rows;
};

} // namespace buildscope
