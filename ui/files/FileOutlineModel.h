#pragma once

#include "core/analysis/FileOutline.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace buildscope {

class FileOutlineModel : public QAbstractItemModel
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

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QIcon iconOf(const FileRow &row) const;

    QList<FileRow> m_rows{FileRow()};
    QIcon m_fileIcon;
    QIcon m_folderIcon;
    QIcon m_warningIcon;
};

} // namespace buildscope
