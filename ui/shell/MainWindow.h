#pragma once

#include "ui/shell/Workspace.h"

#include <QMainWindow>

class QLayout;
class QStackedWidget;

namespace buildscope {

class Menus;
class NoticeBar;
class Opener;
class SideBar;
class ViewStack;

/// Arranges the parts of the window, and does nothing else.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    Navigator &navigator() { return m_navigator; }
    Opener &opener() { return *m_opener; }
    ViewStack &views() { return *m_views; }

    /// Whether a load or a layout will still change what is shown.
    bool isBusy() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QLayout *makeTopBar();
    QWidget *makeBuildPage();
    void showPlace();

    Workspace m_workspace;
    Navigator m_navigator;
    NoticeBar *m_notices;
    ViewStack *m_views;
    std::unique_ptr<Opener> m_opener;
    std::unique_ptr<Menus> m_menus;
    QStackedWidget *m_pages;
    SideBar *m_sideBar;
    const QWidget *m_shownView = nullptr;
};

} // namespace buildscope
