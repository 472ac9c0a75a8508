#include "ui/files/FileOutlineModel.h"

#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {

FileOutlineModel::FileOutlineModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Kind")}, parent)
    , m_fileIcon(icon(u"files"_s, Tone::Muted))
    , m_folderIcon(icon(u"folder"_s, Tone::Muted))
    , m_warningIcon(icon(Severity::Warning))
{
}

void FileOutlineModel::setRows(QList<FileRow> rows)
{
    rebuild([&] {
        m_rows = std::move(rows);
        return childrenOf(0);
    });
}

const FileRow &FileOutlineModel::rowAt(const QModelIndex &index) const
{
    return m_rows.at(index.isValid() ? *itemAt(index) : 0);
}

QModelIndex FileOutlineModel::indexOfRow(int id) const
{
    return id > 0 ? index(m_rows.at(id).position, NameColumn, indexOfRow(m_rows.at(id).parent)) : QModelIndex();
}

QModelIndex FileOutlineModel::indexOfSource(FileId file) const
{
    const auto found = std::ranges::find_if(
        m_rows, [file](const FileRow &row) { return row.kind == FileRow::Kind::Source && row.origin.file == file; });
    return found == m_rows.end() ? QModelIndex() : indexOfRow(static_cast<int>(found - m_rows.begin()));
}

QVariant FileOutlineModel::cellData(const int &id, int column, int role) const
{
    const FileRow &row = m_rows.at(id);
    const bool isName = column == NameColumn;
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

QIcon FileOutlineModel::iconOf(const FileRow &row) const
{
    if (row.needsCare || row.kind == FileRow::Kind::Issue || row.kind == FileRow::Kind::Stale)
        return m_warningIcon;
    if (row.kind == FileRow::Kind::Source || row.kind == FileRow::Kind::Input)
        return m_fileIcon;
    return row.kind == FileRow::Kind::Folder ? m_folderIcon : QIcon();
}

} // namespace buildscope
