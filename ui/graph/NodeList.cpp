#include "ui/graph/NodeList.h"

#include <QHeaderView>

#include <algorithm>

namespace buildscope {

NodeList::NodeList(QWidget *parent)
    : ItemTree(tr("Targets and libraries"), parent)
{
    setModel(&m_model);
    setRootIsDecorated(false);
    setTextElideMode(Qt::ElideMiddle);
    setEmptyText(tr("No name holds this text."));
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setMinimumSectionSize(30);
    setSortingEnabled(true);

    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        showNode(m_shown);
    });
    connect(this, &ItemTree::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid() && m_model.nodes()[index.row()] != m_shown)
            Q_EMIT nodeSelected(m_model.nodes()[index.row()]);
    });
    connect(this, &ItemTree::activated, this,
            [this](const QModelIndex &index) { Q_EMIT nodeActivated(m_model.nodes()[index.row()]); });
}

void NodeList::showNode(std::optional<NodeId> id)
{
    m_shown = id;
    const auto row = static_cast<int>(id ? m_model.nodes().indexOf(*id) : -1);
    if (row != currentIndex().row())
        setCurrentIndex(m_model.index(row, NodeListModel::Name));
}

void NodeList::resizeEvent(QResizeEvent *event)
{
    ItemTree::resizeEvent(event);
    fitColumns();
}

/// The name and the counts come first. Type and folder are a scroll away unless there is room for all.
void NodeList::fitColumns()
{
    constexpr int narrowestName = 120;
    constexpr int widestName = 230;
    const int countWidth = fontMetrics().horizontalAdvance(tr("Users")) + 14;
    for (int column = NodeListModel::Links; column <= NodeListModel::TotalUsers; ++column) {
        setColumnWidth(column, countWidth);
        setColumnHidden(column, !m_model.knowsLinks());
    }
    const int wholeCounts = std::clamp((viewport()->width() - narrowestName) / countWidth, 0, 4);
    setColumnWidth(NodeListModel::Name, std::min(viewport()->width() - wholeCounts * countWidth, widestName));
}

} // namespace buildscope
