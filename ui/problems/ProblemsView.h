#pragma once

#include "ui/shell/View.h"

class QSplitter;

namespace buildscope {

class EvidencePane;
class FilterField;
class FindingList;
class RichText;

/// The findings by importance, each with its cause and fix, beside the evidence of the current one.
class ProblemsView : public View
{
    Q_OBJECT

public:
    explicit ProblemsView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    void focusSearch() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fillList();
    void showFinding(const Finding *finding);
    void copyAll() const;

    SnapshotPtr m_snapshot;
    const Finding *m_current = nullptr;
    FilterField *m_filter;
    RichText *m_tally;
    FindingList *m_list;
    EvidencePane *m_evidence;
    QSplitter *m_splitter;
};

} // namespace buildscope
