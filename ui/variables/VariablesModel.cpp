#include "ui/variables/VariablesModel.h"

#include "core/model/CMakeValue.h"
#include "ui/common/ItemTree.h"

namespace buildscope {
namespace {

QString cellText(const Variable &variable, int column)
{
    switch (column) {
    case VariablesModel::NameColumn:
        return variable.name;
    case VariablesModel::ValueColumn:
        return variable.value;
    case VariablesModel::TypeColumn:
        return toString(variable.type);
    default:
        return variable.help;
    }
}

Tone cellTone(const Variable &variable, int column)
{
    if (column == VariablesModel::NameColumn)
        return Tone::Plain;
    if (column != VariablesModel::ValueColumn || isNotFound(variable.value))
        return Tone::Muted; // Most NOTFOUND values are harmless. The Problems view says which are not.
    return variable.type == VariableType::Bool && !isOff(variable.value) ? Tone::Good : Tone::Plain;
}

} // namespace

VariablesModel::VariablesModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Value"), tr("Type"), tr("Help")}, parent)
{
}

void VariablesModel::show(const Variables &variables, const QList<int> &indices, bool isGrouped)
{
    rebuild([&] {
        m_variables = variables;
        m_shownCount = indices.size();
        if (!isGrouped)
            return rowsFor(indices);
        m_groups = groupByPrefix(variables, indices);
        QList<VariableListRow> rows;
        for (const VariableGroup &group : std::as_const(m_groups))
            rows.append({.group = &group});
        return rows;
    });
}

const Variable *VariablesModel::variableAt(const QModelIndex &index) const
{
    return index.isValid() ? itemAt(index)->variable : nullptr;
}

QModelIndex VariablesModel::indexOf(const QString &name) const
{
    const Variable *variable = m_variables.find(name);
    return variable ? findRow([variable](const VariableListRow &row) { return row.variable == variable; })
                    : QModelIndex();
}

QList<VariableListRow> VariablesModel::rowsFor(const QList<int> &indices) const
{
    QList<VariableListRow> rows;
    rows.reserve(indices.size());
    for (const int index : indices)
        rows.append({&m_variables.at(index)});
    return rows;
}

QList<VariableListRow> VariablesModel::childrenOf(const VariableListRow &row) const
{
    return row.group ? rowsFor(row.group->members) : QList<VariableListRow>();
}

QVariant VariablesModel::cellData(const VariableListRow &row, int column, int role) const
{
    const auto [variable, group] = row;
    if (role == SectionRole)
        return !variable;
    if (role == MonospaceRole)
        return variable && column <= ValueColumn;
    if (role == ToneRole && variable)
        return static_cast<int>(cellTone(*variable, column));
    if (role == Qt::DisplayRole && variable)
        return cellText(*variable, column);
    if (role == Qt::DisplayRole && column == NameColumn) {
        return tr("%1 (%2)").arg(group->prefix.isEmpty() ? tr("Others") : group->prefix,
                                 QString::number(group->members.size()));
    }
    return {};
}

} // namespace buildscope
