#pragma once

#include "core/analysis/VariableGroups.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

/// One of the two is null.
struct VariableListRow {
    const Variable *variable = nullptr;
    const VariableGroup *group = nullptr;
};

/// Variables as a flat table, or beneath a row for each prefix.
class VariablesModel : public TreeModel<VariableListRow>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ValueColumn, TypeColumn, HelpColumn, ColumnCount };

    explicit VariablesModel(QObject *parent = nullptr);

    void show(const Variables &variables, const QList<int> &indices, bool isGrouped);

    qsizetype shownCount() const { return m_shownCount; }
    /// Null for a group's row.
    const Variable *variableAt(const QModelIndex &index) const;
    QModelIndex indexOf(const QString &name) const;

private:
    QList<VariableListRow> childrenOf(const VariableListRow &row) const override;
    QVariant cellData(const VariableListRow &row, int column, int role) const override;
    QList<VariableListRow> rowsFor(const QList<int> &indices) const;

    Variables m_variables;
    QList<VariableGroup> m_groups;
    qsizetype m_shownCount = 0;
};

} // namespace buildscope
