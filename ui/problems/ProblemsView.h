#pragma once

#include "ui/shell/View.h"

namespace buildscope {

class EvidencePane;
class FilterField;
class FindingList;
class FindingPage;
class PhaseStrip;
class RichText;

/// How far the build got, its findings by importance, and the current one with its remedies and evidence.
class ProblemsView : public View
{
    Q_OBJECT

public:
    explicit ProblemsView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    void focusSearch() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void offerCopies();
    void fillList();
    void showFinding(const Finding *finding);
    void copyAll() const;

    SnapshotPtr m_snapshot;
    const Finding *m_current = nullptr;
    PhaseStrip *m_phases;
    RichText *m_tally;
    FilterField *m_filter;
    FindingList *m_list;
    QWidget *m_listPanel;
    FindingPage *m_page;
    EvidencePane *m_evidence;
};

} // namespace buildscope
