#pragma once

#include "ui/common/LatestJob.h"
#include "ui/shell/View.h"
#include "ui/variables/VariablesModel.h"

class QLabel;
class QToolButton;

namespace buildscope {

class DetailPane;
class FilterField;
class ItemTree;

class VariablesView : public View
{
    Q_OBJECT

public:
    explicit VariablesView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;
    bool isBusy() const override { return m_search.isRunning(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const Variables &variables() const;
    VariableFilter filter() const;
    void refill();
    void showRows(const QList<int> &indices);
    void choose(const QModelIndex &index);
    void showSelected();

    SnapshotPtr m_snapshot;
    QString m_selected;
    bool m_isFollowing = false; ///< The current row is being set by the view, not by the user.
    bool m_choosesOnceFiltered = false; ///< Down was pressed in the filter before its rows had come.
    LatestJob<QList<int>> m_search; ///< Searches off the UI thread, to keep up with typing.
    VariablesModel *m_model;
    FilterField *m_filter;
    QToolButton *m_grouped;
    QToolButton *m_internal;
    QToolButton *m_notFound;
    QToolButton *m_changed;
    QLabel *m_count;
    ItemTree *m_table;
    DetailPane *m_detail;
};

} // namespace buildscope
