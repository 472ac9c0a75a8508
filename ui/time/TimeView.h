#pragma once

#include "ui/common/LatestJob.h"
#include "ui/shell/View.h"
#include "ui/time/TimeModel.h"

class QSplitter;
class QTabBar;

namespace buildscope {

class DetailPane;
class FilterField;
class RunPane;

/// Where a build's time goes, and what a change to a file would rebuild.
class TimeView : public View
{
    Q_OBJECT

public:
    explicit TimeView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;
    bool isBusy() const override { return m_preparing.isRunning() || m_searching.isRunning(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    TimeList currentList() const;
    void showFacts(const TimeFactsPtr &facts);
    void shareHeight();
    /// Goes to a list with a filter. Files are searched in the background, and the one of that name becomes current.
    void openList(TimeList list, const QString &filter = {});
    void refill();
    void fill(const QList<FileCost> &files);
    void selectTarget(const QString &name);
    void selectFile(const QString &name);
    void selectStep(StepId step);
    void makeCurrent(const QModelIndex &index);
    void showRow(const QModelIndex &index);

    SnapshotPtr m_snapshot;
    TimeFactsPtr m_facts; ///< Null while they are worked out.
    Subject m_awaited; ///< What was selected meanwhile.
    LatestJob<TimeFactsPtr> m_preparing;
    LatestJob<QList<FileCost>> m_searching;
    TimeModel *m_model;
    RunPane *m_runPane;
    QTabBar *m_tabs;
    FilterField *m_filter;
    ItemTree *m_tree;
    DetailPane *m_details;
    QSplitter *m_splitter;
    bool m_isUserChoosing = true;
    bool m_isHeightChosen = false;
};

} // namespace buildscope
