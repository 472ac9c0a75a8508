#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/flags/FlagSelection.h"
#include "core/analysis/flags/FlagsSummary.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

/// A target, one of its groups, or one file of that.
struct FlagsRow {
    const SelectedTarget *target = nullptr;
    const SelectedGroup *group = nullptr;
    const CompileUnit *unit = nullptr;
    bool hasNamesake = false; ///< A file beside it in the list has the same name.

    /// For a target, its first group.
    const SelectedGroup &shownGroup() const { return group ? *group : target->groups.first(); }
    const CompileUnit &shownUnit() const { return unit ? *unit : *shownGroup().units.first(); }
};

/// Targets with their files. Where the files of a target are compiled in several ways, there is a row for each way.
class FlagsModel : public TreeModel<FlagsRow>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        FilesColumn,
        OptimizationColumn,
        StandardColumn,
        HardwareColumn,
        DifferenceColumn
    };

    explicit FlagsModel(QObject *parent = nullptr);

    /// The selection is from the snapshot's flags.
    void show(const SnapshotPtr &snapshot, const FlagSelection &selection);

    /// Whether any listed file lacks the usual flags of its target.
    bool hasDifferences() const;
    QModelIndex indexOfTarget(const QString &name) const;
    /// In the target if that has the file, and else in the first that does.
    QModelIndex indexOfFile(const QString &file, const QString &target) const;

    bool hasChildren(const QModelIndex &parent = {}) const override;

private:
    QList<FlagsRow> childrenOf(const FlagsRow &row) const override;
    QVariant cellData(const FlagsRow &row, int column, int role) const override;
    QModelIndex indexInTarget(int targetRow, const QString &file) const;
    QString nameOf(const FlagsRow &row) const;
    QString differenceOf(const FlagsRow &row) const;
    FlagColumns columnsOfRow(const FlagsRow &row) const;

    SnapshotPtr m_snapshot;
    FlagSelection m_selection;
    bool m_showsLack = false; ///< Missing optimisation stands out, as it should not in a debug build.
    mutable QHash<const TargetFlags *, FlagColumns> m_targetColumns;
};

} // namespace buildscope
