#include "ui/files/FileOutlineModel.h"

#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {

FileOutlineModel::FileOutlineModel(QObject *parent)
    : QAbstractItemModel(parent)
    , m_fileIcon(icon(u"files"_s, Tone::Muted))
    , m_folderIcon(icon(u"folder"_s, Tone::Muted))
    , m_warningIcon(icon(Severity::Warning))
{
}

void FileOutlineModel::setRows(QList<FileRow> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

const FileRow &FileOutlineModel::rowAt(const QModelIndex &index) const
{
    return m_rows.at(static_cast<qsizetype>(index.internalId()));
}

QModelIndex FileOutlineModel::indexOfRow(int id) const
{
    return id > 0 ? createIndex(m_rows.at(id).position, NameColumn, static_cast<quintptr>(id)) : QModelIndex();
}

QModelIndex FileOutlineModel::indexOfSource(FileId file) const
{
    const auto found = std::ranges::find_if(
        m_rows, [file](const FileRow &row) { return row.kind == FileRow::Kind::Source && row.origin.file == file; });
    return found == m_rows.end() ? QModelIndex() : indexOfRow(static_cast<int>(found - m_rows.begin()));
}

QModelIndex FileOutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(rowAt(parent).children.at(row)))
               : QModelIndex();
}

QModelIndex FileOutlineModel::parent(const QModelIndex &child) const
{
    return indexOfRow(rowAt(child).parent);
}

int FileOutlineModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(rowAt(parent).children.size());
}

int FileOutlineModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QVariant FileOutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FileRow &row = rowAt(index);
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isName ? row.label : row.remark;
    case Qt::DecorationRole:
        return isName && !iconOf(row).isNull() ? iconOf(row) : QVariant();
    case Qt::ToolTipRole:
        return isName && !row.path.isEmpty() ? plainToolTip(row.path) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    case ToneRole:
        if (isName)
            return {};
        return static_cast<int>(row.needsCare ? Tone::Warning : Tone::Muted);
    case SectionRole:
        return row.kind == FileRow::Kind::Section;
    default:
        return {};
    }
}

QVariant FileOutlineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == NameColumn ? tr("Name") : tr("Kind");
}

QIcon FileOutlineModel::iconOf(const FileRow &row) const
{
    if (row.needsCare || row.kind == FileRow::Kind::Issue || row.kind == FileRow::Kind::Stale)
        return m_warningIcon;
    if (row.kind == FileRow::Kind::Source || row.kind == FileRow::Kind::Input)
        return m_fileIcon;
    return row.kind == FileRow::Kind::Folder ? m_folderIcon : QIcon();
}

} // namespace buildscope
