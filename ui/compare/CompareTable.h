#pragma once

#include "ui/compare/CompareModel.h"

#include <QSet>
#include <QSplitter>

namespace buildscope {

class ItemTree;

/// Two trees on one model that scroll and fold as one: the titles, which stay in view, and the builds' cells.
class CompareTable : public QSplitter
{
    Q_OBJECT

public:
    explicit CompareTable(QWidget *parent = nullptr);

    const CompareModel &model() const { return *m_model; }
    /// Sections that the user has closed stay closed.
    void showComparison(const ComparisonPtr &comparison, const QString &filter);

    QModelIndex currentIndex() const;
    /// Unfolds its cause if need be, and scrolls to it.
    void setCurrentIndex(const QModelIndex &index);

Q_SIGNALS:
    void currentChanged(const QModelIndex &index);
    /// By a double click or Return.
    void activated(const QModelIndex &index);
    // Builds are counted from 0, the baseline.
    void buildDragged(int from, int to);
    void buildMenuRequested(int build, const QPoint &globalPlace);
    void buildDoubleClicked(int build);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void joinTrees();
    void connectHeader();
    void fitTitles();
    void fitColumns();
    bool stepSideways(int step);

    CompareModel *m_model;
    ItemTree *m_titles;
    ItemTree *m_cells;
    QSet<QString> m_closedSections;
    bool m_isSplitByUser = false;
};

} // namespace buildscope
