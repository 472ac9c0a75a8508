#include "ui/overview/OverviewView.h"

#include "ui/common/Controls.h"
#include "ui/overview/OverviewPage.h"

#include <QScrollArea>

namespace buildscope {
namespace {

/// Longer lines are hard to read.
constexpr int widestPage = 1280;

} // namespace

OverviewView::OverviewView(const ViewContext &context)
    : View(context)
    , m_scroll(new QScrollArea)
{
    setFocusProxy(m_scroll);
    m_scroll->setAccessibleName(tr("Overview"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->setWidgetResizable(true);
    m_scroll->setAlignment(Qt::AlignHCenter);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // To decide whether one is needed, the page would be laid out at two widths.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setLayout(stacked({m_scroll}));
}

void OverviewView::showBuild(const SnapshotPtr &snapshot)
{
    // The old page's links mean nothing in the new build.
    if (QWidget *old = m_scroll->widget())
        old->disconnect(&navigator());
    m_job.start([snapshot](const Progress &) { return Content{summaryOf(*snapshot), recipeFormsOf(*snapshot)}; },
                [this, snapshot](const Content &content) { showPage(snapshot, content); });
}

void OverviewView::showPage(const SnapshotPtr &snapshot, const Content &content)
{
    auto *page = new OverviewPage(snapshot, content.summary, content.recipes);
    page->setMaximumWidth(widestPage);
    connect(page, &OverviewPage::subjectActivated, &navigator(), &Navigator::open);
    page->resize(m_scroll->viewport()->size());
    m_scroll->setWidget(page);
}

} // namespace buildscope
