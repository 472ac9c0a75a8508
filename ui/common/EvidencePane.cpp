#include "ui/common/EvidencePane.h"

#include "core/model/ForeignPath.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"

#include <QHBoxLayout>

namespace buildscope {

EvidencePane::EvidencePane(QWidget *parent)
    : QWidget(parent)
    , m_heading(new RichText)
    , m_viewer(new SourceViewer)
{
    setAccessibleName(tr("Evidence"));
    m_viewer->setFindVisible(false);
    m_heading->setAlignment(Qt::AlignTop);
    setLayout(stacked({controlRow({m_heading}), m_viewer}));
    connect(m_heading, &RichText::subjectActivated, this, &EvidencePane::subjectActivated);
    connect(m_heading, &RichText::actionActivated, this, [this](const QString &index) { showOrigin(index.toInt()); });
}

void EvidencePane::showEvidence(const SnapshotPtr &snapshot, const Evidence &evidence)
{
    constexpr qsizetype mostOrigins = 12;
    m_snapshot = snapshot;
    m_evidence.clear();
    for (const Origin origin : evidence) {
        if (origin.isValid() && m_evidence.size() < mostOrigins && !m_evidence.contains(origin))
            m_evidence.append(origin);
    }
    showOrigin(0);
}

void EvidencePane::showOrigin(qsizetype index)
{
    const Html heading = Html::muted(Html::bold(tr("Evidence")));
    if (index >= m_evidence.size()) {
        m_heading->setHtml(heading + Html::muted(tr(" · No line of the input speaks of this.")));
        m_viewer->hide();
        return;
    }
    QList<Html> parts{heading};
    for (qsizetype i = 0; i < m_evidence.size(); ++i) {
        const Origin origin = m_evidence[i];
        const bool isSameFile = i > 0 && origin.file == m_evidence[i - 1].file && origin.line > 0;
        const QString label = isSameFile ? QString::number(origin.line) : baseName(m_snapshot->describe(origin));
        parts.append(i == index ? Html::bold(label) : Html::action(label, QString::number(i)));
    }
    const Origin shown = m_evidence[index];
    parts.append(Html::link(tr("Open in Files").replace(u' ', QChar::Nbsp), Subject::at(shown)));
    m_heading->setHtml(Html::dotted(parts));
    m_viewer->setSource(m_snapshot->sources.at(shown.file));
    m_viewer->showLine(shown.line);
    m_viewer->show();
}

} // namespace buildscope
