#pragma once

#include "core/analysis/VariableGroups.h"

#include <QAbstractItemModel>

namespace buildscope {

/// Variables as a flat table, or beneath a row for each prefix.
class VariablesModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ValueColumn, TypeColumn, HelpColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void show(const Variables &variables, const QList<int> &indices, bool isGrouped);

    qsizetype shownCount() const { return m_shownCount; }
    /// Null for a group's row.
    const Variable *variableAt(const QModelIndex &index) const;
    QModelIndex indexOf(const QString &name) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Variables m_variables;
    QList<VariableGroup> m_groups; ///< One, without a row of its own, for the flat table.
    bool m_isGrouped = false;
    qsizetype m_shownCount = 0;
};

} // namespace buildscope
