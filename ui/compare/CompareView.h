#pragma once

#include "ui/common/LatestJob.h"
#include "ui/compare/CompareModel.h"
#include "ui/shell/View.h"

class QStackedWidget;
class QToolButton;

namespace buildscope {

class CompareColumns;
class CompareTable;
class FilterField;
class GraphDifferencePane;
class RowPane;
class SummaryCard;

/// The open builds side by side, whichever of them is current.
class CompareView : public View
{
    Q_OBJECT

public:
    explicit CompareView(const ViewContext &context);

    /// Shows these builds alone, with the first as the baseline. The others can be added again.
    void compareOnly(const QList<BuildId> &builds);

    void showBuild(const SnapshotPtr & /*snapshot*/) override { }
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;
    bool isBusy() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeControls();
    void connectTable();
    void compareAgain();
    void showResult(const ComparisonPtr &comparison, const QList<BuildId> &builds);
    void refill();
    void showSelected();
    void showRow(const QModelIndex &index);
    void activate(const QModelIndex &index);
    void openIn(qsizetype column, const Subject &subject);

    CompareColumns *m_columns;
    ComparisonPtr m_comparison;
    QList<BuildId> m_compared; ///< The builds of m_comparison, which lags behind m_columns while a job runs.
    LatestJob<ComparisonPtr> m_job;
    bool m_isStale = true;
    Subject m_selected;
    bool m_isFollowing = false; ///< The current row is being set by the navigator, not by the user.

    QToolButton *m_all;
    QToolButton *m_raw;
    QToolButton *m_baseline;
    QToolButton *m_graphShown;
    FilterField *m_filter;
    SummaryCard *m_summary;
    CompareTable *m_table;
    GraphDifferencePane *m_graph;
    QStackedWidget *m_pages;
    RowPane *m_rowPane;
};

} // namespace buildscope
