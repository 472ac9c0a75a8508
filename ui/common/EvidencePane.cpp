#include "ui/common/EvidencePane.h"

#include "core/model/ForeignPath.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"

#include <QVBoxLayout>

namespace buildscope {

EvidencePane::EvidencePane(QWidget *parent)
    : QWidget(parent)
    , m_heading(new RichText)
    , m_viewer(new SourceViewer)
{
    setAccessibleName(tr("Evidence"));
    m_viewer->setFindVisible(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controlRow({m_heading}));
    layout->addWidget(m_viewer, 1);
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
    const Html heading = Html::toned(Html::bold(tr("Evidence")), Tone::Muted);
    if (index >= m_evidence.size()) {
        m_heading->setHtml(heading + Html::toned(tr(" · No line of the input speaks of this."), Tone::Muted));
        m_viewer->setSource({});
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
    m_heading->setHtml(Html::join(parts, Html::toned(u" · "_s, Tone::Muted)));
    m_viewer->setSource(m_snapshot->sources.at(shown.file));
    m_viewer->showLine(shown.line);
}

} // namespace buildscope
