#pragma once

#include "ui/graph/Exploration.h"
#include "ui/graph/GraphAction.h"
#include "ui/shell/View.h"

#include <QTimer>

class QStackedWidget;

namespace buildscope {

class DetailPane;
class FilterField;
class MatrixCanvas;
class NodeList;
class PictureCanvas;
class RichText;
class WhyField;

/// A build's targets as a picture or a matrix, with a list and the details of the selection beside it.
class GraphView : public View
{
    Q_OBJECT

public:
    explicit GraphView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    /// Focuses on a node, or on the one that stands for a package or a finding.
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;
    bool isBusy() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();
    void connectParts();
    template <class Canvas>
    void connectCanvas(Canvas *canvas);
    void showMenu(QPoint globalPlace);

    void loadTimesIfWanted();
    void showAnswer(Exploration::Change change);
    void showSelection();
    void relight();

    void selectNode(std::optional<NodeId> id);
    void selectBox(const QString &key);
    void activateBox(const QString &key);
    void goTo(std::optional<NodeId> focus);
    void follow(const Subject &subject);
    void carryOut(const GraphAction &action);
    QString selectedNames() const;
    Subject subjectFor(std::optional<NodeId> id) const;
    void record(std::optional<NodeId> id);

    SnapshotPtr m_snapshot;
    std::optional<NodeId> m_node;
    bool m_isNewSelection = false; ///< It came by a link, and so has no place on the screen to keep.
    QString m_group; ///< The key of the selected group, if no node is selected.
    std::optional<Subject> m_recorded; ///< What the navigator takes to be shown here.
    QTimer m_resizeDelay;

    PictureCanvas *m_canvas;
    Exploration *m_exploration;
    MatrixCanvas *m_matrix;
    DetailPane *m_failure;
    QStackedWidget *m_pages;
    RichText *m_caption;
    FilterField *m_search;
    NodeList *m_list;
    WhyField *m_why;
    DetailPane *m_details;
};

} // namespace buildscope
