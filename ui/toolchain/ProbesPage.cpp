#include "ui/toolchain/ProbesPage.h"

#include "core/model/Wording.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/ItemTree.h"
#include "ui/toolchain/FailedProbeModel.h"

#include <QSplitter>

namespace buildscope {
namespace {

/// Errors come at the end, and the link above leads to the whole.
constexpr qsizetype longestOutput = 5000;

Html probePage(const Snapshot &snapshot, const Probe &probe)
{
    QList<Html> heading{Html::bold(probe.description), Html::evidence(snapshot, {probe.origin})};
    if (snapshot.build.variables.find(probe.variable))
        heading.append(Html::link(Html::code(probe.variable), {Subject::Kind::Variable, probe.variable}));
    const QString output = probe.output.size() > longestOutput ? u'…' + probe.output.last(longestOutput) : probe.output;
    return Html::paragraph(Html::dotted(heading)) + Html::paragraph(Html::toned(Html::code(probe.cause), Tone::Warning))
           + Html::codeBlock(output.isEmpty() ? tr("No output was recorded.") : output);
}

} // namespace

ProbesPage::ProbesPage(QWidget *parent)
    : QWidget(parent)
    , m_model(new FailedProbeModel(this))
    , m_tree(new ItemTree(tr("Failed probes")))
    , m_output(new DetailPane(tr("Output of the probe")))
{
    m_tree->setModel(m_model);
    m_tree->setRootIsDecorated(false);
    m_tree->setColumnWidth(FailedProbeModel::ProbeColumn, 58 * fontMetrics().averageCharWidth());
    setFocusProxy(m_tree);
    setLayout(stacked({split(Qt::Vertical, {{m_tree, 2}, {m_output, 3}})}));

    connect(m_tree, &ItemTree::currentRowChanged, this, [this](const QModelIndex &index) {
        showRow(index);
        if (const Probe *probe = m_model->probeAt(index))
            Q_EMIT selected(Subject::at(probe->origin));
    });
    connect(m_output, &DetailPane::subjectActivated, this, &ProbesPage::subjectActivated);
}

void ProbesPage::showProbes(const SnapshotPtr &snapshot, const QString &filter)
{
    m_snapshot = snapshot;
    m_model->setProbes(snapshot, filter);
    if (snapshot->build.probes.isEmpty()) {
        m_tree->setEmptyText(tr("This input has no record of probes. CMake keeps one in the build folder's CMakeFiles: "
                                "CMakeConfigureLog.yaml, or CMakeError.log before version 3.26."));
    } else {
        m_tree->setEmptyText(filter.isEmpty() ? tr("Every probe passed.")
                                              : tr("No failed probe matches. Clear the filter to see them all."));
    }
    makeCurrent(m_model->index(0, 0));
}

bool ProbesPage::select(Origin origin)
{
    const QModelIndex index = m_model->indexOf(origin);
    if (index.isValid())
        makeCurrent(index);
    return index.isValid();
}

void ProbesPage::makeCurrent(const QModelIndex &index)
{
    const QSignalBlocker notTheUsersChoice(this);
    m_tree->setCurrentIndex(index);
    showRow(index);
}

void ProbesPage::showRow(const QModelIndex &index)
{
    const Probe *probe = m_model->probeAt(index);
    m_output->setVisible(probe != nullptr);
    if (probe)
        m_output->setContent(probePage(*m_snapshot, *probe));
}

} // namespace buildscope
