#include "ui/shell/MainWindow.h"

#include "ui/common/Controls.h"
#include "ui/shell/BuildTabs.h"
#include "ui/shell/ConfigurationBox.h"
#include "ui/shell/LiveReload.h"
#include "ui/shell/Menus.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"
#include "ui/shell/SideBar.h"
#include "ui/shell/StatusLine.h"
#include "ui/shell/ViewStack.h"
#include "ui/shell/ViewTable.h"
#include "ui/shell/WelcomePage.h"

#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QToolButton>
#include <QVBoxLayout>

namespace buildscope {
namespace {

enum Page : std::uint8_t { Welcome, Opening, Views };

QWidget *hairline(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace

MainWindow::MainWindow()
    : m_notices(new NoticeBar)
    , m_views(new ViewStack({m_workspace, m_navigator}))
    , m_opener(std::make_unique<Opener>(ViewContext{m_workspace, m_navigator}, *m_notices))
    , m_menus(std::make_unique<Menus>(ViewContext{m_workspace, m_navigator},
                                      Menus::Parts{*this, *m_opener, *m_views, *m_notices}))
    , m_pages(new QStackedWidget)
    , m_sideBar(new SideBar({m_workspace, m_navigator}))
{
    auto *welcome = new WelcomePage(m_menus->openActions());
    auto *opening = new QLabel(tr("Opening…"));
    opening->setAlignment(Qt::AlignCenter);
    opening->setBackgroundRole(QPalette::Base);
    opening->setAutoFillBackground(true);
    m_pages->addWidget(welcome);
    m_pages->addWidget(opening);
    m_pages->addWidget(makeBuildPage());

    setCentralWidget(new QWidget);
    auto *rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(makeTopBar());
    rows->addWidget(m_notices);
    rows->addWidget(hairline(Qt::Horizontal));
    rows->addWidget(m_pages, 1);
    rows->addWidget(hairline(Qt::Horizontal));
    setStatusBar(new StatusLine({m_workspace, m_navigator}));
    new LiveReload({m_workspace, m_navigator}, *m_notices, *m_views, centralWidget());
    setAcceptDrops(true);
    setFocus();

    connect(welcome, &WelcomePage::recentChosen, this, [this](const QString &path) { m_opener->openPaths({path}); });
    connect(&m_navigator, &Navigator::moved, this, &MainWindow::showPlace);
    connect(&m_workspace, &Workspace::buildsChanged, this, &MainWindow::showPlace);
    connect(&m_workspace, &Workspace::loadsChanged, this, &MainWindow::showPlace);
    if (!restoreGeometry(settings::windowGeometry()))
        resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(16, 48)));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace and the navigator, which as members would go before them.
    delete statusBar();
    delete takeCentralWidget();
}

bool MainWindow::isBusy() const
{
    return m_workspace.isLoading() || (m_views->currentView() && m_views->currentView()->isBusy());
}

QLayout *MainWindow::makeTopBar()
{
    QToolButton *open = menuButton(tr("Open"), tr("Open another build"),
                                   [this](QMenu *menu) { menu->addActions(m_menus->openActions()); });
    open->setIcon(icon(u"plus"_s));

    QToolButton *goTo =
        controlButton(tr("Go to anything   Ctrl+K"), tr("Search targets, variables, packages and commands"));
    goTo->setIcon(icon(u"search"_s, Tone::Muted));
    connect(goTo, &QToolButton::clicked, m_menus->goToAction(), &QAction::trigger);

    auto *tabs = new BuildTabs({m_workspace, m_navigator});
    QHBoxLayout *row = controlRow({actionButton(m_menus->backAction()), actionButton(m_menus->forwardAction()), tabs,
                                   tabs->makeListButton(), open});
    row->setContentsMargins(10, 6, 10, 8);
    row->addStretch();
    row->addWidget(new ConfigurationBox({m_workspace, m_navigator}));
    row->addWidget(goTo);
    return row;
}

QWidget *MainWindow::makeBuildPage()
{
    auto *page = new QWidget;
    auto *columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(m_sideBar);
    columns->addWidget(hairline(Qt::Vertical));
    columns->addWidget(m_views, 1);
    return page;
}

void MainWindow::showPlace()
{
    const OpenBuild *build = m_workspace.find(m_navigator.place().build);
    const bool isBrowsingViews = m_sideBar->hasFocus();
    const Page withoutBuild = m_workspace.isLoading() ? Opening : Welcome;
    m_pages->setCurrentIndex(build ? Views : withoutBuild);
    if (std::exchange(m_shownView, m_views->currentView()) != m_views->currentView() && build && !isBrowsingViews)
        m_views->focusView();
    setWindowTitle(build ? build->label : QString());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    settings::saveWindow(saveGeometry(), viewEntry(m_navigator.place().view).name);
    m_workspace.cancelLoading();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!event->source() && (event->mimeData()->hasUrls() || event->mimeData()->hasText()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_opener->openMimeData(*event->mimeData());
    // A move would let a file manager delete what was dropped.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_notices->withdrawLatest();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton)
        m_navigator.back();
    else if (event->button() == Qt::ForwardButton)
        m_navigator.forward();
}

} // namespace buildscope
