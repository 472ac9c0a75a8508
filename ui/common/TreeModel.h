#pragma once

#include <QAbstractItemModel>

#include <utility>
#include <vector>

namespace buildscope {

/// Does the indexing of a tree model. Each row holds one Item, which should be small: a pointer into a snapshot, or an
/// index. A subclass gives the top rows to rebuild(), and implements childrenOf() and cellData().
template <class Item>
class TreeModel : public QAbstractItemModel
{
public:
    /// Null for an invalid index.
    const Item *itemAt(const QModelIndex &index) const { return index.isValid() ? &rowOf(index).item : nullptr; }

    /// The first row beneath `parent`, depth first, whose item passes the test. Invalid if there is none.
    template <class Test>
    QModelIndex findRow(const Test &test, const QModelIndex &parent = {}) const
    {
        for (const Row &row : rowsBeneath(parent)) {
            const QModelIndex candidate = createIndex(row.position, 0, &row);
            if (test(row.item))
                return candidate;
            if (const QModelIndex found = findRow(test, candidate); found.isValid())
                return found;
        }
        return {};
    }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const final
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, &rowsBeneath(parent)[static_cast<size_t>(row)])
                                             : QModelIndex();
    }

    QModelIndex parent(const QModelIndex &child) const final
    {
        const Row *above = child.isValid() ? rowOf(child).parent : nullptr;
        return above ? createIndex(above->position, 0, above) : QModelIndex();
    }

    int rowCount(const QModelIndex &parent = {}) const final
    {
        return parent.column() > 0 ? 0 : static_cast<int>(rowsBeneath(parent).size());
    }

    int columnCount(const QModelIndex & /*parent*/ = {}) const final { return static_cast<int>(m_headers.size()); }

    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const final
    {
        return index.isValid() ? cellData(rowOf(index).item, index.column(), role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
    }

protected:
    /// There is one column for each header.
    TreeModel(QStringList headers, QObject *parent)
        : QAbstractItemModel(parent)
        , m_headers(std::move(headers))
    {
    }

    /// Resets the model. `update` replaces whatever the old items point into, and returns the items of the top rows.
    template <class Update>
    void rebuild(const Update &update)
    {
        beginResetModel();
        m_topRows = rowsOf(update(), nullptr);
        endResetModel();
    }

    /// Only from within rebuild().
    void setHeaders(QStringList headers) { m_headers = std::move(headers); }

    /// Called at most once for a row, when a view first asks about its children. A view asks that of every row that it
    /// lists, so where this is slow, also override hasChildren(). `item` keeps its address until the next rebuild().
    virtual QList<Item> childrenOf(const Item &item) const = 0;
    virtual QVariant cellData(const Item &item, int column, int role) const = 0;

private:
    struct Row {
        Item item;
        const Row *parent = nullptr;
        int position = 0;
        mutable bool knowsChildren = false;
        mutable std::vector<Row> children;
    };

    static const Row &rowOf(const QModelIndex &index)
    {
        return *static_cast<const Row *>(index.constInternalPointer());
    }

    static std::vector<Row> rowsOf(QList<Item> items, const Row *parent)
    {
        std::vector<Row> rows;
        rows.reserve(static_cast<size_t>(items.size()));
        for (Item &item : items)
            rows.push_back({std::move(item), parent, static_cast<int>(rows.size())});
        return rows;
    }

    const std::vector<Row> &rowsBeneath(const QModelIndex &parent) const
    {
        if (!parent.isValid())
            return m_topRows;
        const Row &row = rowOf(parent);
        if (!std::exchange(row.knowsChildren, true))
            row.children = rowsOf(childrenOf(row.item), &row);
        return row.children;
    }

    QStringList m_headers;
    std::vector<Row> m_topRows;
};

} // namespace buildscope
