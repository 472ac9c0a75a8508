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

OutlineModel::OutlineModel(QObject *parent)
    : TreeModel({tr("Entry"), tr("Result")}, parent)
{
}

void OutlineModel::setSnapshot(const SnapshotPtr &snapshot)
{
    rebuild([&] {
        m_snapshot = snapshot;
        const QList<Run> &runs = snapshot->build.runs;
        QList<OutlineRow> rows;
        for (qsizetype run = 0; run < runs.size(); ++run)
            rows.append({runEntry(runs, run), &runs.at(run)});
        return rows;
    });
}

QModelIndex OutlineModel::indexAt(Origin origin) const
{
    const auto run = static_cast<int>(runAt(m_snapshot->build.runs, origin));
    if (run < 0)
        return {};
    return findRow([origin](const OutlineRow &row) { return spans(row.entry, origin); }, index(run, 0));
}

bool OutlineModel::hasChildren(const QModelIndex &parent) const
{
    if (parent.column() != 0)
        return rowCount(parent) > 0;
    const OutlineRow &row = *itemAt(parent);
    return row.run ? hasSections(*row.run) : !row.entry.children.isEmpty();
}

QList<OutlineRow> OutlineModel::childrenOf(const OutlineRow &row) const
{
    const QList<OutlineEntry> entries = row.run ? sectionsOf(*row.run) : row.entry.children;
    QList<OutlineRow> rows;
    for (const OutlineEntry &child : entries)
        rows.append({child});
    return rows;
}

QVariant OutlineModel::cellData(const OutlineRow &row, int column, int role) const
{
    const OutlineEntry &shown = row.entry;
    const bool isTitle = column == TitleColumn;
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
        return row.run != nullptr;
    default:
        return {};
    }
}

} // namespace buildscope
