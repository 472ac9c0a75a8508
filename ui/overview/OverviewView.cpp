#include "ui/overview/OverviewView.h"

#include "ui/overview/OverviewPage.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QtConcurrentRun>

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
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll);
    connect(&m_work, &QFutureWatcherBase::finished, this, &OverviewView::showPage);
}

void OverviewView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    // The old page's links mean nothing in the new build.
    if (m_page)
        std::exchange(m_page, nullptr)->disconnect(this);
    m_work.setFuture(QtConcurrent::run([snapshot] { return Content{summaryOf(*snapshot), recipeFormsOf(*snapshot)}; }));
}

bool OverviewView::isBusy() const
{
    return m_snapshot && !m_page;
}

void OverviewView::showPage()
{
    const Content content = m_work.result();
    m_page = new OverviewPage(*m_snapshot, content.summary, content.recipe);
    m_page->setMaximumWidth(widestPage);
    connect(m_page, &OverviewPage::subjectActivated, this,
            [this](const Subject &subject) { navigator().open(subject); });
    m_page->resize(m_scroll->viewport()->size());
    m_scroll->setWidget(m_page);
}

} // namespace buildscope
