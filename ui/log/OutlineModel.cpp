#include "ui/log/OutlineModel.h"

#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {
namespace {

QVariant iconOf(OutlineEntry::Mark mark)
{
    switch (mark) {
    case OutlineEntry::Mark::Good:
        return icon(u"check"_s, Tone::Good);
    case OutlineEntry::Mark::Absent:
        return icon(u"close"_s, Tone::Muted);
    case OutlineEntry::Mark::Warning:
        return icon(Severity::Warning);
    case OutlineEntry::Mark::Error:
        return icon(Severity::Error);
    case OutlineEntry::Mark::None:
        break;
    }
    return {};
}

bool spans(const OutlineEntry &entry, Origin origin)
{
    return entry.origin.file == origin.file && entry.origin.line <= origin.line
           && origin.line <= std::max(entry.origin.line, entry.lastLine);
}

} // namespace

void OutlineModel::setSnapshot(const SnapshotPtr &snapshot)
{
    beginResetModel();
    m_snapshot = snapshot;
    m_runs.clear();
    m_rows.clear();
    for (int run = 0; run < snapshot->build.runs.size(); ++run)
        m_runs.append(&m_rows.emplace_back(Row{runEntry(snapshot->build.runs, run), nullptr, run}));
    endResetModel();
}

const OutlineEntry &OutlineModel::entry(const QModelIndex &index) const
{
    return static_cast<const Row *>(index.constInternalPointer())->entry;
}

const QList<OutlineModel::Row *> &OutlineModel::childrenOf(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_runs;
    auto *row = static_cast<Row *>(parent.internalPointer());
    if (!row->children) {
        const QList<OutlineEntry> entries =
            row->parent ? row->entry.children : sectionsOf(m_snapshot->build.runs.at(row->number));
        row->children.emplace();
        for (int number = 0; number < entries.size(); ++number)
            row->children->append(&m_rows.emplace_back(Row{entries.at(number), row, number}));
    }
    return *row->children;
}

QModelIndex OutlineModel::indexAt(Origin origin) const
{
    const auto run = static_cast<int>(runAt(m_snapshot->build.runs, origin));
    return run < 0 ? QModelIndex() : find(index(run, 0), origin);
}

QModelIndex OutlineModel::find(const QModelIndex &parent, Origin origin) const
{
    for (const Row *row : childrenOf(parent)) {
        const QModelIndex child = index(row->number, 0, parent);
        if (spans(row->entry, origin))
            return child;
        if (const QModelIndex found = row->entry.children.isEmpty() ? QModelIndex() : find(child, origin);
            found.isValid())
            return found;
    }
    return {};
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent).at(row)) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &child) const
{
    const Row *parent = child.isValid() ? static_cast<const Row *>(child.constInternalPointer())->parent : nullptr;
    return parent ? createIndex(parent->number, 0, parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

int OutlineModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

bool OutlineModel::hasChildren(const QModelIndex &parent) const
{
    if (!parent.isValid() || parent.column() > 0)
        return rowCount(parent) > 0;
    return parent.parent().isValid() ? !entry(parent).children.isEmpty()
                                     : hasSections(m_snapshot->build.runs.at(parent.row()));
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineEntry &shown = entry(index);
    const bool isTitle = index.column() == TitleColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isTitle ? shown.title : shown.note;
    case Qt::DecorationRole:
        return isTitle ? iconOf(shown.mark) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isTitle ? Qt::AlignLeft : Qt::AlignRight));
    case ToneRole:
        return static_cast<int>(isTitle ? Tone::Plain : Tone::Muted);
    case SectionRole:
        return !index.parent().isValid();
    default:
        return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == TitleColumn ? tr("Entry") : tr("Result");
}

} // namespace buildscope
