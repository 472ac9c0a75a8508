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

/// What the colours and the marks say, in words.
QString spokenCell(const ComparedCell &cell)
{
    if (!cell.differs())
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

void CompareModel::show(const ComparisonPtr &comparison, const QString &filter)
{
    beginResetModel();
    if (std::exchange(m_comparison, comparison) != comparison)
        m_tally = counted(comparison->differenceCount(), tr("%1 difference"), tr("%1 differences"));
    m_items = {Item()};
    int section = 0;
    std::optional<CompareSection> sectionKind;
    for (const ComparedRow &row : comparison->rows) {
        const bool isMatch = matches(row, filter);
        const auto isShown = [&](const ComparedRow &effect) { return isMatch || matches(effect, filter); };
        if (!isMatch && std::ranges::none_of(row.effects, isShown))
            continue;
        if (std::exchange(sectionKind, row.section) != row.section)
            section = addItem(0, nullptr);
        const int cause = addItem(section, &row);
        QList<const ComparedRow *> &effects = m_items[cause].effects;
        for (const ComparedRow &effect : row.effects) {
            if (isShown(effect))
                effects.append(&effect);
        }
    }
    for (const int item : QList(m_items.first().children))
        m_items[item].heading = headingOf(m_items.at(item));
    endResetModel();
}

int CompareModel::addItem(int parent, const ComparedRow *row)
{
    const auto item = static_cast<int>(m_items.size());
    m_items.append({.row = row, .parent = parent, .position = static_cast<int>(m_items.at(parent).children.size())});
    m_items[parent].children.append(item);
    return item;
}

QStringList CompareModel::headingOf(const Item &section) const
{
    const CompareSection kind = m_items.at(section.children.first()).row->section;
    QStringList heading{sectionTitle(kind), QString()};
    for (qsizetype build = 1; build < m_comparison->builds.size(); ++build) {
        const qsizetype count = m_comparison->differenceCount(kind, build);
        heading.append(count == 0 ? tr("no differences") : counted(count, tr("%1 difference"), tr("%1 differences")));
    }
    return heading;
}

int CompareModel::itemAt(const QModelIndex &index) const
{
    return index.isValid() ? parentOf(index).children.value(index.row(), -1) : 0;
}

const ComparedRow *CompareModel::rowAt(const QModelIndex &index) const
{
    const int item = itemAt(index);
    return item < 0 ? parentOf(index).effects.at(index.row()) : m_items.at(item).row;
}

const ComparedCell *CompareModel::cellAt(const QModelIndex &index) const
{
    const ComparedRow *row = rowAt(index);
    return row && index.column() > 0 ? &row->cells.at(index.column() - 1) : nullptr;
}

QModelIndex CompareModel::indexOfItem(int item) const
{
    const Item &found = m_items.at(item);
    return item == 0 ? QModelIndex() : createIndex(found.position, 0, static_cast<quintptr>(found.parent));
}

QModelIndex CompareModel::indexOf(const Subject &subject) const
{
    if (subject.kind == Subject::Kind::None)
        return {};
    for (int item = 0; item < m_items.size(); ++item) {
        const Item &cause = m_items.at(item);
        if (cause.row && cause.row->subject == subject)
            return indexOfItem(item);
        if (const auto effect = std::ranges::find(cause.effects, subject, &ComparedRow::subject);
            effect != cause.effects.end())
            return index(static_cast<int>(effect - cause.effects.begin()), 0, indexOfItem(item));
    }
    return {};
}

QModelIndexList CompareModel::causes(qsizetype mostEffects) const
{
    QModelIndexList indexes;
    for (int item = 0; item < m_items.size(); ++item) {
        if (m_items.at(item).effects.isEmpty())
            continue;
        mostEffects -= m_items.at(item).effects.size();
        if (mostEffects < 0)
            break;
        indexes.append(indexOfItem(item));
    }
    return indexes;
}

QModelIndex CompareModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(itemAt(parent)));
}

QModelIndex CompareModel::parent(const QModelIndex &index) const
{
    return indexOfItem(static_cast<int>(index.internalId()));
}

int CompareModel::rowCount(const QModelIndex &parent) const
{
    const int item = itemAt(parent);
    if (item < 0 || parent.column() > 0)
        return 0;
    return static_cast<int>(m_items.at(item).children.size() + m_items.at(item).effects.size());
}

int CompareModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1 + (m_comparison ? static_cast<int>(m_comparison->builds.size()) : 0);
}

QVariant CompareModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ComparedRow *row = rowAt(index);
    const ComparedCell *cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        if (!row)
            return m_items.at(itemAt(index)).heading.at(index.column());
        return cell ? cell->text() : row->title;
    case Qt::AccessibleTextRole:
        return cell ? spokenCell(*cell) : index.data();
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
    if (!m_comparison || orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (section == 0)
        return role == Qt::DisplayRole ? m_tally : QVariant();
    const QString &label = m_comparison->labels.at(section - 1);
    if (role == Qt::ToolTipRole)
        return plainToolTip(label + u'\n' + m_comparison->builds.at(section - 1)->path);
    if (role == Qt::DisplayRole)
        return section == 1 ? tr("%1 (baseline)").arg(label) : label;
    return {};
}

} // namespace buildscope
