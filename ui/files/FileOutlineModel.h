#pragma once

#include "core/analysis/FileOutline.h"
#include "ui/common/TreeModel.h"

#include <QIcon>

namespace buildscope {

/// The items are indices into rows().
class FileOutlineModel : public TreeModel<int>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, RemarkColumn, ColumnCount };

    explicit FileOutlineModel(QObject *parent = nullptr);

    void setRows(QList<FileRow> rows);
    const QList<FileRow> &rows() const { return m_rows; }
    /// The root for an invalid index.
    const FileRow &rowAt(const QModelIndex &index) const;
    QModelIndex indexOfRow(int id) const;
    QModelIndex indexOfSource(FileId file) const;

private:
    QList<int> childrenOf(const int &id) const override { return m_rows.at(id).children; }
    QVariant cellData(const int &id, int column, int role) const override;
    QIcon iconOf(const FileRow &row) const;

    QList<FileRow> m_rows{FileRow()};
    QIcon m_fileIcon;
    QIcon m_folderIcon;
    QIcon m_warningIcon;
};

} // namespace buildscope
