#include "ui/shell/BuildTabs.h"

#include "core/model/Wording.h"
#include "ui/common/Controls.h"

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
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            m_context.navigator.showBuild(tabData(index).toInt());
    });
    connect(&context.workspace, &Workspace::buildsChanged, this, &BuildTabs::rebuild);
    connect(&context.navigator, &Navigator::moved, this, &BuildTabs::showCurrent);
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
    return {std::min(wanted.width(), 22 * fontMetrics().averageCharWidth()), wanted.height()};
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
