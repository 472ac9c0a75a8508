#pragma once

#include "ui/graph/Exploration.h"
#include "ui/graph/GraphExport.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace buildscope {

/// The row of buttons above the graph. It changes an exploration, and follows it.
class GraphControls : public QWidget
{
    Q_OBJECT

public:
    /// The search field goes at the end of the row.
    GraphControls(Exploration &exploration, QWidget *searchField);

Q_SIGNALS:
    void fitRequested();
    void timesRequested();
    void wideListRequested(bool isWide);
    void exportRequested(GraphFormat format);

private:
    void fillSideMenu(QMenu *menu);
    void fillDepthMenu(QMenu *menu);
    void fillGroupMenu(QMenu *menu);
    void fillShowMenu(QMenu *menu);
    void fillExportMenu(QMenu *menu);
    void follow();

    Exploration &m_exploration;
    QToolButton *m_graph;
    QToolButton *m_matrix;
    QToolButton *m_side;
    QToolButton *m_depth;
};

} // namespace buildscope
