#include "ui/compare/CompareModel.h"

#include "core/model/Wording.h"
#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

bool matches(const ComparedRow &row, const QString &filter)
{
    const auto holdsText = [&filter](const ComparedCell &cell) {
        return cell.value.contains(filter, Qt::CaseInsensitive);
    };
    return row.title.contains(filter, Qt::CaseInsensitive) || std::ranges::any_of(row.cells, holdsText);
}

bool isVariableName(const ComparedRow &row)
{
    return (row.section == CompareSection::Options || row.section == CompareSection::Variables)
           && !row.title.contains(u' ');
}

const ComparedCell *cellOf(const ComparedRow *row, int column)
{
    return row && column > 0 ? &row->cells.at(column - 1) : nullptr;
}

/// What the colours and the marks say, in words.
QString spokenCell(const ComparedCell &cell)
{
    if (cell.change == ComparedCell::Change::None)
        return cell.text();
    QStringList parts{cell.text(), cell.remark().isEmpty() ? tr("differs") : cell.remark()};
    for (const MarkedItem &item : cell.items) {
        if (item.mark == MarkedItem::Mark::Added)
            parts.append(tr("added %1").arg(item.text));
        else if (item.mark == MarkedItem::Mark::Removed)
            parts.append(tr("removed %1").arg(item.text));
    }
    return parts.join(tr(", "));
}

} // namespace

CompareModel::CompareModel(QObject *parent)
    : TreeModel({QString()}, parent)
{
}

void CompareModel::show(const ComparisonPtr &comparison, const QString &filter)
{
    rebuild([&] {
        if (std::exchange(m_comparison, comparison) != comparison) {
            QStringList headers = comparison->labels;
            headers.first() = tr("%1 (baseline)").arg(headers.first());
            headers.prepend(counted(comparison->differenceCount(), tr("%1 difference"), tr("%1 differences")));
            setHeaders(headers);
        }
        m_filter = filter;
        return sections();
    });
}

QList<CompareItem> CompareModel::sections() const
{
    const auto isMatch = [this](const ComparedRow &row) { return matches(row, m_filter); };
    QList<CompareItem> items;
    for (const ComparedRow &row : m_comparison->rows) {
        if (!isMatch(row) && std::ranges::none_of(row.effects, isMatch))
            continue;
        if (items.isEmpty() || items.last().children.first()->section != row.section)
            items.append({.heading = headingOf(row.section)});
        items.last().children.append(&row);
    }
    return items;
}

QStringList CompareModel::headingOf(CompareSection section) const
{
    QStringList heading{sectionTitle(section), QString()};
    for (qsizetype build = 1; build < m_comparison->builds.size(); ++build)
        heading.append(m_comparison->sectionTally(section, build));
    return heading;
}

QList<CompareItem> CompareModel::childrenOf(const CompareItem &item) const
{
    QList<CompareItem> items;
    items.reserve(item.children.size());
    for (const ComparedRow *row : item.children) {
        CompareItem &child = items.emplace_back(CompareItem{row});
        if (item.row)
            continue;
        const bool isMatch = matches(*row, m_filter);
        for (const ComparedRow &effect : row->effects) {
            if (isMatch || matches(effect, m_filter))
                child.children.append(&effect);
        }
    }
    return items;
}

const ComparedRow *CompareModel::rowAt(const QModelIndex &index) const
{
    return index.isValid() ? itemAt(index)->row : nullptr;
}

const ComparedCell *CompareModel::cellAt(const QModelIndex &index) const
{
    return cellOf(rowAt(index), index.column());
}

QModelIndex CompareModel::indexOf(const Subject &subject) const
{
    if (subject.kind == Subject::Kind::None)
        return {};
    return findRow([&subject](const CompareItem &item) { return item.row && item.row->subject == subject; });
}

QModelIndexList CompareModel::causes(qsizetype mostEffects) const
{
    QModelIndexList indexes;
    for (int number = 0; number < rowCount(); ++number) {
        const QModelIndex section = index(number, 0);
        for (int row = 0; row < rowCount(section); ++row) {
            const QModelIndex cause = index(row, 0, section);
            const qsizetype effects = itemAt(cause)->children.size();
            mostEffects -= effects;
            if (mostEffects < 0)
                return indexes;
            if (effects > 0)
                indexes.append(cause);
        }
    }
    return indexes;
}

QVariant CompareModel::cellData(const CompareItem &item, int column, int role) const
{
    const ComparedRow *row = item.row;
    const ComparedCell *cell = cellOf(row, column);
    switch (role) {
    case Qt::DisplayRole:
        if (!row)
            return item.heading.at(column);
        return cell ? cell->text() : row->title;
    case Qt::AccessibleTextRole:
        return cell ? spokenCell(*cell) : cellData(item, column, Qt::DisplayRole);
    case Qt::ToolTipRole:
        return row ? plainToolTip(cell ? spokenCell(*cell) : row->title) : QVariant();
    case SectionRole:
        return !row;
    case MonospaceRole:
        return row && isVariableName(*row);
    default:
        return {};
    }
}

QVariant CompareModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && orientation == Qt::Horizontal && section > 0 && section < columnCount())
        return plainToolTip(m_comparison->labels.at(section - 1) + u'\n' + m_comparison->builds.at(section - 1)->path);
    return TreeModel::headerData(section, orientation, role);
}

} // namespace buildscope
