#include "ui/variables/VariablesModel.h"

#include "core/model/CMakeValue.h"
#include "ui/common/ItemTree.h"

namespace buildscope {
namespace {

/// A variable's internal id is the index of its group.
constexpr auto groupRow = static_cast<quintptr>(-1);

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

void VariablesModel::show(const Variables &variables, const QList<int> &indices, bool isGrouped)
{
    beginResetModel();
    m_variables = variables;
    m_isGrouped = isGrouped;
    m_groups = isGrouped ? groupByPrefix(variables, indices) : QList<VariableGroup>{{{}, indices}};
    m_shownCount = indices.size();
    endResetModel();
}

const Variable *VariablesModel::variableAt(const QModelIndex &index) const
{
    if (!index.isValid() || index.internalId() == groupRow)
        return nullptr;
    return &m_variables.at(m_groups.at(static_cast<qsizetype>(index.internalId())).members.at(index.row()));
}

QModelIndex VariablesModel::indexOf(const QString &name) const
{
    const Variable *variable = m_variables.find(name);
    for (qsizetype group = 0; variable && group < m_groups.size(); ++group) {
        if (const qsizetype row = m_groups[group].members.indexOf(variable - &m_variables.at(0)); row >= 0)
            return createIndex(static_cast<int>(row), 0, static_cast<quintptr>(group));
    }
    return {};
}

QModelIndex VariablesModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (parent.isValid())
        return createIndex(row, column, static_cast<quintptr>(parent.row()));
    return createIndex(row, column, m_isGrouped ? groupRow : 0);
}

QModelIndex VariablesModel::parent(const QModelIndex &child) const
{
    return m_isGrouped && variableAt(child) ? createIndex(static_cast<int>(child.internalId()), 0, groupRow)
                                            : QModelIndex();
}

int VariablesModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_isGrouped ? m_groups.size() : m_shownCount);
    const bool isGroup = parent.internalId() == groupRow && parent.column() == 0;
    return isGroup ? static_cast<int>(m_groups.at(parent.row()).members.size()) : 0;
}

int VariablesModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags VariablesModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return index.internalId() == groupRow ? usual : usual | Qt::ItemNeverHasChildren;
}

QVariant VariablesModel::data(const QModelIndex &index, int role) const
{
    const Variable *variable = variableAt(index);
    if (role == SectionRole)
        return !variable;
    if (role == MonospaceRole)
        return variable && index.column() <= ValueColumn;
    if (role == ToneRole && variable)
        return static_cast<int>(cellTone(*variable, index.column()));
    if (role == Qt::DisplayRole && variable)
        return cellText(*variable, index.column());
    if (role == Qt::DisplayRole && index.column() == NameColumn) {
        const VariableGroup &group = m_groups.at(index.row());
        return tr("%1 (%2)").arg(group.prefix.isEmpty() ? tr("Others") : group.prefix,
                                 QString::number(group.members.size()));
    }
    return {};
}

QVariant VariablesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Name"), tr("Value"), tr("Type"), tr("Help")}.value(section);
}

} // namespace buildscope
