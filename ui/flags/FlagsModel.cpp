#include "ui/flags/FlagsModel.h"

#include "core/model/Wording.h"
#include "core/model/flags/OptimizationSurvey.h"
#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {
namespace {

/// A lone file stands for its group, and a lone group for its target.
FlagsRow rowOfGroup(const SelectedTarget &target, const SelectedGroup &group)
{
    return {&target, &group, group.units.size() == 1 ? group.units.first() : nullptr};
}

} // namespace

FlagsModel::FlagsModel(QObject *parent)
    : TreeModel({tr("Target"), tr("Files"), tr("Opt."), tr("Standard"), tr("CPU / GPU"), tr("Differs")}, parent)
{
}

void FlagsModel::show(const SnapshotPtr &snapshot, const FlagSelection &selection)
{
    rebuild([&] {
        m_snapshot = snapshot;
        m_showsLack = snapshot && isOptimizationMissing(*snapshot->build.flags);
        m_selection = selection;
        m_targetColumns.clear();
        QList<FlagsRow> rows;
        for (const SelectedTarget &target : std::as_const(m_selection))
            rows.append({&target});
        return rows;
    });
}

bool FlagsModel::hasDifferences() const
{
    return std::ranges::any_of(m_selection, [](const SelectedTarget &target) {
        return std::ranges::any_of(target.groups, [](const SelectedGroup &each) { return !each.group->isUsual; });
    });
}

QModelIndex FlagsModel::indexOfTarget(const QString &name) const
{
    const auto found =
        std::ranges::find(m_selection, name, [](const SelectedTarget &each) { return each.target->name; });
    return index(static_cast<int>(found - m_selection.begin()), 0);
}

QModelIndex FlagsModel::indexOfFile(const QString &file, const QString &target) const
{
    QModelIndex found = indexInTarget(indexOfTarget(target).row(), file);
    for (int row = 0; row < m_selection.size() && !found.isValid(); ++row)
        found = indexInTarget(row, file);
    return found;
}

QModelIndex FlagsModel::indexInTarget(int targetRow, const QString &file) const
{
    const auto isFile = [&file](const CompileUnit *unit) { return unit && unit->file == file; };
    const auto hasFile = [&](const SelectedGroup &group) { return std::ranges::any_of(group.units, isFile); };
    if (targetRow < 0 || std::ranges::none_of(m_selection.at(targetRow).groups, hasFile))
        return {};
    return findRow([&](const FlagsRow &row) { return isFile(row.unit); }, index(targetRow, 0));
}

bool FlagsModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? parent.column() == 0 && !itemAt(parent)->unit : !m_selection.isEmpty();
}

QList<FlagsRow> FlagsModel::childrenOf(const FlagsRow &row) const
{
    QList<FlagsRow> rows;
    if (!row.group && row.target->groups.size() > 1) {
        for (const SelectedGroup &group : row.target->groups)
            rows.append(rowOfGroup(*row.target, group));
    } else if (!row.unit) {
        for (const CompileUnit *unit : row.shownGroup().units)
            rows.append({row.target, &row.shownGroup(), unit});
    }
    QHash<QString, int> countByName;
    for (const FlagsRow &child : std::as_const(rows))
        ++countByName[nameOf(child)];
    for (FlagsRow &child : rows)
        child.hasNamesake = countByName.value(nameOf(child)) > 1;
    return rows;
}

QString FlagsModel::nameOf(const FlagsRow &row) const
{
    if (row.unit)
        return row.unit->file.section(u'/', row.hasNamesake ? -2 : -1);
    return row.group ? row.group->label() : targetLabel(*row.target->target);
}

FlagColumns FlagsModel::columnsOfRow(const FlagsRow &row) const
{
    const BuildFlags &flags = *m_snapshot->build.flags;
    if (row.group)
        return columnsOf(flags.setOf(*row.group->group));
    const TargetFlags *target = row.target->target;
    if (!m_targetColumns.contains(target))
        m_targetColumns.insert(target, columnsOf(flags, *target));
    return m_targetColumns.value(target);
}

QVariant FlagsModel::cellData(const FlagsRow &row, int column, int role) const
{
    if (role == Qt::TextAlignmentRole && column == FilesColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && column == NameColumn && row.unit)
        return plainToolTip(row.unit->file);
    if (role == ToneRole && column == OptimizationColumn && m_showsLack && columnsOfRow(row).lacksOptimization)
        return int(Tone::Warning);
    if (role == ToneRole && column == NameColumn && row.group && !row.group->group->isUsual)
        return int(Tone::Accent);
    if (role == ToneRole && column == DifferenceColumn)
        return int(Tone::Muted);
    if (role != Qt::DisplayRole)
        return {};
    switch (column) {
    case NameColumn:
        return nameOf(row);
    case FilesColumn:
        return row.unit ? QString() : grouped(row.group ? row.group->units.size() : row.target->unitCount());
    case OptimizationColumn:
        return columnsOfRow(row).optimization;
    case StandardColumn:
        return columnsOfRow(row).standard;
    case HardwareColumn:
        return columnsOfRow(row).hardware;
    default:
        return differenceOf(row);
    }
}

QString FlagsModel::differenceOf(const FlagsRow &row) const
{
    const BuildFlags &flags = *m_snapshot->build.flags;
    if (row.unit && row.group->units.size() > 1 && row.target->groups.size() > 1)
        return {}; // The row of its group says so.
    return row.group ? differenceText(flags, *row.target->target, *row.group->group)
                     : differingFilesText(*row.target->target);
}

} // namespace buildscope
