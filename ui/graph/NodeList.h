#pragma once

#include "ui/common/ItemTree.h"
#include "ui/graph/NodeListModel.h"

namespace buildscope {

/// The sortable list beside the graph.
class NodeList : public ItemTree
{
    Q_OBJECT

public:
    explicit NodeList(QWidget *parent = nullptr);

    NodeListModel &nodeModel() { return m_model; }
    /// Makes a node's row the current one, without reporting it.
    void showNode(std::optional<NodeId> id);

Q_SIGNALS:
    void nodeSelected(NodeId id);
    void nodeActivated(NodeId id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    NodeListModel m_model;
    std::optional<NodeId> m_shown;
};

} // namespace buildscope
