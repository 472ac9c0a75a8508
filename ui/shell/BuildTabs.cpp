#include "ui/shell/BuildTabs.h"

#include "core/model/Wording.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace buildscope {

BuildTabs::BuildTabs(const ViewContext &context, QWidget *parent)
    : QTabBar(parent)
    , m_context(context)
{
    setAccessibleName(tr("Open builds"));
    setDrawBase(false);
    setExpanding(false);
    setElideMode(Qt::ElideMiddle);
    hide();
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            m_context.navigator.showBuild(tabData(index).toInt());
    });
    connect(&context.workspace, &Workspace::buildsChanged, this, &BuildTabs::rebuild);
    connect(&context.navigator, &Navigator::moved, this, &BuildTabs::showCurrent);
}

QToolButton *BuildTabs::makeListButton()
{
    constexpr int fewBuilds = 4;
    QToolButton *button = menuButton(tr("Builds"), tr("Go to one of the open builds"), [this](QMenu *menu) {
        for (int index = 0; index < count(); ++index)
            addRadioAction(menu, tabText(index), index == currentIndex(), [this, index] { setCurrentIndex(index); });
    });
    button->hide();
    connect(&m_context.workspace, &Workspace::buildsChanged, button, [this, button] {
        button->setText(tr("%1 builds").arg(count()));
        button->setVisible(count() > fewBuilds);
    });
    return button;
}

void BuildTabs::contextMenuEvent(QContextMenuEvent *event)
{
    Workspace &workspace = m_context.workspace;
    const int index = event->reason() == QContextMenuEvent::Mouse ? tabAt(event->pos()) : currentIndex();
    if (index < 0)
        return;
    const OpenBuild &build = workspace.builds().at(index);
    QMenu *menu = contextMenu(this);
    addCopyAction(menu, tr("Copy &path"), build.snapshot->path);
    menu->addAction(tr("&Close"), this, [&workspace, id = build.id] { workspace.close(id); });
    menu->addAction(tr("Close the &others"), this,
                    [&workspace, id = build.id] {
                        for (const OpenBuild &other : QList(workspace.builds())) {
                            if (other.id != id)
                                workspace.close(other.id);
                        }
                    })
        ->setEnabled(count() > 1);
    menu->popup(event->globalPos());
}

QSize BuildTabs::minimumSizeHint() const
{
    return {0, QTabBar::minimumSizeHint().height()};
}

QSize BuildTabs::tabSizeHint(int index) const
{
    return {QTabBar::tabSizeHint(index).width() + 6, fontMetrics().height() + 12};
}

QSize BuildTabs::minimumTabSizeHint(int index) const
{
    // Past this, tabs scroll rather than shrink to nothing but an ellipsis.
    const QSize wanted = tabSizeHint(index);
    return {std::min(wanted.width(), 32 * fontMetrics().averageCharWidth()), wanted.height()};
}

void BuildTabs::rebuild()
{
    const QSignalBlocker blocker(this);
    while (count() > 0)
        removeTab(0);
    for (const OpenBuild &build : m_context.workspace.builds()) {
        const int index = addTab(elided(build.label, 60).replace(u'&', u"&&"_s));
        setTabData(index, build.id);
        setTabToolTip(index, plainToolTip(build.snapshot->path));
        QToolButton *close = controlButton({}, tr("Close this build (Ctrl+W)"));
        close->setIcon(icon(u"close"_s, Tone::Muted));
        close->setAutoRaise(true);
        close->setFocusPolicy(Qt::NoFocus);
        close->setFixedSize(18, 18);
        connect(close, &QToolButton::clicked, this, [this, id = build.id] { m_context.workspace.close(id); });
        setTabButton(index, RightSide, close);
    }
    setVisible(count() > 0);
    showCurrent();
}

void BuildTabs::showCurrent()
{
    const QSignalBlocker blocker(this);
    for (int index = 0; index < count(); ++index) {
        if (tabData(index).toInt() == m_context.navigator.place().build)
            setCurrentIndex(index);
    }
}

} // namespace buildscope
