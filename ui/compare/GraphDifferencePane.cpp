#include "ui/compare/GraphDifferencePane.h"

#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/picture/PictureCanvas.h"

#include <QComboBox>
#include <QHBoxLayout>

#include <algorithm>
#include <utility>

namespace buildscope {

GraphDifferencePane::GraphDifferencePane(QWidget *parent)
    : QWidget(parent)
    , m_other(new QComboBox)
    , m_caption(new RichText)
    , m_canvas(new PictureCanvas)
{
    m_other->setAccessibleName(tr("The build to set against the baseline"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_canvas->setAccessibleName(tr("Graph difference"));
    QHBoxLayout *controls = controlRow({m_other, m_caption});
    controls->setStretchFactor(m_caption, 1);
    setLayout(stacked({controls, m_canvas}));

    offerToCopy(m_canvas, [this] {
        const Picture &picture = m_canvas->picture();
        return CopyEntries{{tr("&Copy name"), picture.boxes.value(picture.indexOf(m_canvas->selectedKey())).label}};
    });
    connect(m_other, &QComboBox::activated, this, &GraphDifferencePane::draw);
    connect(m_canvas, &PictureCanvas::boxSelected, this,
            [this](const QString &key) { Q_EMIT nodeSelected(otherBuild(), key); });
    connect(m_canvas, &PictureCanvas::arrowSelected, this,
            [this](const QString &from) { Q_EMIT nodeSelected(otherBuild(), from); });
    connect(m_canvas, &PictureCanvas::boxActivated, this, [this](const QString &key) {
        for (const qsizetype build : {otherBuild(), qsizetype(0)}) {
            const QList<Node> &nodes = m_comparison->builds.at(build)->build.graph.nodes();
            const auto node =
                std::ranges::find_if(nodes, [&](const Node &each) { return each.name == key || each.label() == key; });
            if (node != nodes.end()) {
                Q_EMIT nodeActivated(build, node->name);
                return;
            }
        }
    });
}

void GraphDifferencePane::showComparison(const ComparisonPtr &comparison)
{
    m_comparison = comparison;
    const int chosen = std::max(m_other->currentIndex(), 0);
    m_other->clear();
    m_other->addItems(comparison->labels.mid(1));
    m_other->setCurrentIndex(std::min(chosen, m_other->count() - 1));
    m_other->setVisible(m_other->count() > 1);
    draw();
}

bool GraphDifferencePane::isBusy() const
{
    return m_job.isRunning() || m_canvas->isBusy();
}

void GraphDifferencePane::showEvent(QShowEvent * /*event*/)
{
    draw();
}

qsizetype GraphDifferencePane::otherBuild() const
{
    return m_other->currentIndex() + 1;
}

void GraphDifferencePane::draw()
{
    if (!m_comparison || !isVisible())
        return;
    const std::pair builds(m_comparison->builds.first(), m_comparison->builds.at(otherBuild()));
    if (std::exchange(m_drawn, builds) == builds)
        return;
    m_job.start([builds](const Progress &) { return differencePicture(builds.first, builds.second); },
                [this](const DifferencePicture &difference) {
                    m_caption->setHtml(difference.caption);
                    m_canvas->setPicture(difference.picture);
                });
}

} // namespace buildscope
