#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <QWidget>

namespace buildscope {

class RichText;
class SourceViewer;

/// The lines that say so: a heading with one link for each origin, and the source around the chosen one.
class EvidencePane : public QWidget
{
    Q_OBJECT

public:
    explicit EvidencePane(QWidget *parent = nullptr);

    void showEvidence(const SnapshotPtr &snapshot, const Evidence &evidence);

Q_SIGNALS:
    /// "Open in Files" was chosen.
    void subjectActivated(const Subject &subject);

private:
    void showOrigin(qsizetype index);

    SnapshotPtr m_snapshot;
    Evidence m_evidence;
    RichText *m_heading;
    SourceViewer *m_viewer;
};

} // namespace buildscope
