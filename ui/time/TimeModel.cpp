#include "ui/time/TimeModel.h"

#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"

#include <algorithm>
#include <numeric>

namespace buildscope {
namespace {

template <class Item>
QList<TimeRow> rowsPointingAt(const QList<Item> &items)
{
    QList<TimeRow> rows;
    for (const Item &item : items)
        rows.append(&item);
    return rows;
}

QList<TimeRow> rowsOfSteps(const QList<StepId> &steps)
{
    return {steps.cbegin(), steps.cend()};
}

} // namespace

TimeModel::TimeModel(QObject *parent)
    : TreeModel({}, parent)
{
}

void TimeModel::showList(const TimeFactsPtr &facts, TimeList list, const QString &filter, const QList<FileCost> &files)
{
    const QStringList names{tr("Target"),        tr("Folder"), tr("Step"), tr("Step"),
                            tr("If you change"), tr("Name"),   tr("Name")};
    const QStringList remarks{tr("Steps"),    tr("Steps"), tr("Target"), tr("Target"),
                              tr("Rebuilds"), tr("Where"), tr("Occurs")};
    rebuild([&] {
        m_facts = facts;
        m_list = list;
        m_filter = filter;
        m_files = files;
        setHeaders({names.at(static_cast<int>(list)), tr("Time"), QString(), remarks.at(static_cast<int>(list))});
        QList<TimeRow> rows = facts ? allRows() : QList<TimeRow>();
        m_longest = 0;
        for (const TimeRow &row : std::as_const(rows)) {
            const auto *const *costs = std::get_if<const CostList *>(&row);
            m_longest = std::max(m_longest, durationOf(row).value_or(costs ? (*costs)->costs.value(0).duration : 0));
        }
        return list == TimeList::Changes ? rows : filtered(rows);
    });
}

QList<TimeRow> TimeModel::allRows() const
{
    switch (m_list) {
    case TimeList::Targets:
        return rowsPointingAt(m_facts->summary.targets);
    case TimeList::Folders:
        return rowsPointingAt(m_facts->folders);
    case TimeList::Steps:
        return rowsOfSteps(m_facts->summary.steps);
    case TimeList::CriticalPath:
        return rowsOfSteps(m_facts->summary.criticalPath.steps);
    case TimeList::Changes:
        return rowsPointingAt(m_files);
    case TimeList::Configure:
        return rowsPointingAt(m_facts->configureCosts);
    case TimeList::Compiler:
        break;
    }
    return rowsPointingAt(m_facts->compilerCosts);
}

QList<TimeRow> TimeModel::filtered(QList<TimeRow> rows) const
{
    rows.removeIf([this](const TimeRow &row) {
        if (std::holds_alternative<const CostList *>(row))
            return childrenOf(row).isEmpty();
        return !m_filter.isEmpty() && !cellsOf(row).name.contains(m_filter, Qt::CaseInsensitive);
    });
    return rows;
}

bool TimeModel::hasChildren(const QModelIndex &parent) const
{
    const TimeRow *row = itemAt(parent);
    if (!row)
        return rowCount() > 0;
    return parent.column() == 0
           && (std::holds_alternative<const TimeGroup *>(*row) || std::holds_alternative<const CostList *>(*row));
}

QList<TimeRow> TimeModel::childrenOf(const TimeRow &row) const
{
    if (const auto *const *group = std::get_if<const TimeGroup *>(&row))
        return rowsOfSteps((*group)->steps);
    const auto *const *costs = std::get_if<const CostList *>(&row);
    return costs ? filtered(rowsPointingAt((*costs)->costs)) : QList<TimeRow>();
}

std::optional<Milliseconds> TimeModel::durationOf(const TimeRow &row) const
{
    if (const auto *step = std::get_if<StepId>(&row))
        return m_facts->time.duration(*step);
    if (const auto *const *group = std::get_if<const TimeGroup *>(&row))
        return (*group)->duration;
    if (const auto *const *file = std::get_if<const FileCost *>(&row); file && (*file)->rebuild.isTimed())
        return (*file)->rebuild.work;
    // Headers and templates lie within each other, so their sum would mean nothing.
    if (const auto *const *list = std::get_if<const CostList *>(&row); list && m_list == TimeList::Configure) {
        return std::accumulate((*list)->costs.cbegin(), (*list)->costs.cend(), Milliseconds(0),
                               [](Milliseconds sum, const Cost &cost) { return sum + cost.duration; });
    }
    const auto *const *cost = std::get_if<const Cost *>(&row);
    return cost ? std::optional((*cost)->duration) : std::nullopt;
}

TimeModel::Cells TimeModel::cellsOf(const TimeRow &row) const
{
    const BuildTime &time = m_facts->time;
    if (const auto *step = std::get_if<StepId>(&row)) {
        const QString target = m_list == TimeList::Targets ? QString() : time.steps.at(*step).target;
        return {stepLabel(time, *step), target, m_facts->targetRanks.at(*step)};
    }
    if (const auto *const *group = std::get_if<const TimeGroup *>(&row)) {
        const int rank = m_list == TimeList::Targets ? m_facts->targetRanks.at((*group)->steps.first()) : -1;
        return {targetLabel((*group)->name), stepCount((*group)->steps.size()), rank};
    }
    if (const auto *const *file = std::get_if<const FileCost *>(&row)) {
        const Rebuild &rebuild = (*file)->rebuild;
        return {time.shortPath((*file)->file),
                rebuild.reconfigures() ? tr("runs CMake") : stepCount(rebuild.steps.size())};
    }
    if (const auto *const *costs = std::get_if<const CostList *>(&row))
        return {(*costs)->title};
    const Cost &cost = *std::get<const Cost *>(row);
    return {cost.name, m_list == TimeList::Configure ? placeText(time, cost) : timesText(cost.count)};
}

QVariant TimeModel::cellData(const TimeRow &row, int column, int role) const
{
    const std::optional<Milliseconds> duration = durationOf(row);
    switch (role) {
    case Qt::DisplayRole:
        if (column == TimeColumn)
            return duration ? durationText(*duration) : QString();
        return column == BarColumn ? QString() : column == NameColumn ? cellsOf(row).name : cellsOf(row).remark;
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column == TimeColumn ? Qt::AlignRight : Qt::AlignLeft));
    case ToneRole:
        return static_cast<int>(column == RemarkColumn ? Tone::Muted : Tone::Plain);
    case SectionRole:
        return std::holds_alternative<const CostList *>(row);
    case ShareRole:
        return m_longest > 0 ? toSeconds(duration.value_or(0)) / toSeconds(m_longest) : 0.0;
    case TargetRankRole:
        return cellsOf(row).targetRank;
    default:
        return {};
    }
}

} // namespace buildscope
