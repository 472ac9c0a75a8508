#include "ui/toolchain/ToolchainView.h"

#include "ui/common/Controls.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/toolchain/ProbesPage.h"
#include "ui/toolchain/ToolsPage.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace buildscope {
namespace {

bool saysNothing(const Build &build)
{
    return std::ranges::all_of(build.toolchain, &Evidence::isEmpty, &Tool::evidence);
}

} // namespace

ToolchainView::ToolchainView(const ViewContext &context)
    : View(context)
    , m_toolsButton(toggleButton(tr("Tools"), tr("Compilers and the compute stack"), true))
    , m_probesButton(toggleButton(tr("Failed probes"), tr("Test programs that CMake could not compile or run")))
    , m_filter(new FilterField(tr("Filter probes")))
    , m_remark(new RichText)
    , m_pages(new QStackedWidget)
    , m_tools(new ToolsPage)
    , m_probes(new ProbesPage)
{
    m_pages->addWidget(m_tools);
    m_pages->addWidget(m_probes);
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout *controls = controlRow({m_toolsButton, m_probesButton, m_filter, m_remark});
    controls->setStretchFactor(m_filter, 1);
    controls->setStretchFactor(m_remark, 2);
    setLayout(stacked({controls, m_pages}));
    showPage(false);

    connect(m_toolsButton, &QToolButton::clicked, this, [this] { showPage(false); });
    connect(m_probesButton, &QToolButton::clicked, this, [this] { showPage(true); });
    connect(m_filter, &FilterField::filterChanged, this,
            [this](const QString &text) { m_probes->showProbes(m_snapshot, text); });
    connect(m_filter, &FilterField::leftDownwards, m_probes, qOverload<>(&QWidget::setFocus));
    connect(m_tools, &ToolsPage::selected, &navigator(), &Navigator::select);
    connect(m_tools, &ToolsPage::subjectActivated, &navigator(), &Navigator::open);
    connect(m_probes, &ProbesPage::selected, &navigator(), &Navigator::select);
    connect(m_probes, &ProbesPage::subjectActivated, &navigator(), &Navigator::open);
}

void ToolchainView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    const Build &build = snapshot->build;
    const qsizetype failed = std::ranges::count(build.probes, false, &Probe::passed);
    m_probesButton->setText(build.probes.isEmpty() ? tr("Failed probes") : tr("Failed probes (%1)").arg(failed));
    m_tools->showBuild(snapshot);
    m_probes->showProbes(snapshot, m_filter->text());
    showPage(failed > 0 && (saysNothing(build) || m_probesButton->isChecked()));
}

void ToolchainView::select(const Subject &subject)
{
    if (subject.kind == Subject::Kind::Source && m_probes->select(subject.origin))
        showPage(true);
    else if (m_tools->select(subject))
        showPage(false);
}

Html ToolchainView::whyEmpty() const
{
    if (!saysNothing(m_snapshot->build) || !m_snapshot->build.probes.isEmpty())
        return {};
    return Html::title(tr("No toolchain"))
           + Html::paragraph(
               tr("This input names no compiler and none of CUDA, ROCm, MPI, BLAS, OpenMP or Python. CMake "
                  "prints them only on the first configure of a folder. The build folder, or its "
                  "CMakeCache.txt, would fill this view."));
}

void ToolchainView::focusSearch()
{
    if (m_snapshot->build.probes.isEmpty())
        return;
    showPage(true);
    m_filter->takeFocus();
}

void ToolchainView::showPage(bool isProbes)
{
    m_toolsButton->setChecked(!isProbes);
    m_probesButton->setChecked(isProbes);
    m_filter->setVisible(isProbes);
    const bool hasFailures = isProbes && std::ranges::count(m_snapshot->build.probes, false, &Probe::passed) > 0;
    m_remark->setHtml(hasFailures ? Html::muted(tr("Most are only the answer \"no\" to a question.")) : Html());
    m_pages->setCurrentIndex(isProbes ? 1 : 0);
    setFocusProxy(m_pages->currentWidget());
}

} // namespace buildscope
