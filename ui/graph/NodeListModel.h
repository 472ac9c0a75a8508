#pragma once

#include "core/analysis/graph/GraphIndex.h"

#include <QAbstractTableModel>

namespace buildscope {

/// Every node of a graph with its counts, filtered and sorted.
class NodeListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Links, TotalLinks, Users, TotalUsers, Type, Folder, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setIndex(const GraphIndexPtr &index);
    /// Until a column is chosen, the best matches come first, or without a filter the most linked nodes.
    void setFilter(const QString &text);

    bool knowsLinks() const { return !m_index || m_index->linkCount > 0; }
    bool knowsFolders() const;
    const QList<NodeId> &nodes() const { return m_rows; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();
    int countOf(NodeId id, int column) const;
    QString textOf(NodeId id, int column) const;

    GraphIndexPtr m_index;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QList<NodeId> m_rows;
};

} // namespace buildscope
