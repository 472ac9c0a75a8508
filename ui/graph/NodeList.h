#pragma once

#include "ui/common/ItemTree.h"
#include "ui/graph/NodeListModel.h"

namespace buildscope {

/// The sortable list beside the graph. It shows the columns that fit.
class NodeList : public ItemTree
{
    Q_OBJECT

public:
    explicit NodeList(QWidget *parent = nullptr);

    NodeListModel &nodeModel() { return m_model; }
    /// Makes a node's row the current one, without reporting it.
    void showNode(std::optional<NodeId> id);
    /// With which every column is shown, and names have room.
    int fullWidth() const;

Q_SIGNALS:
    void nodeSelected(NodeId id);
    void nodeActivated(NodeId id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Those that this build has values for, the most useful first, with their least widths.
    QList<std::pair<int, int>> knownColumns() const;
    void fitColumns();

    NodeListModel m_model;
    std::optional<NodeId> m_shown;
};

} // namespace buildscope
