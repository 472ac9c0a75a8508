#pragma once

#include "ui/common/Theme.h"

#include <QTreeView>

namespace buildscope {

/// Roles that ItemTree turns into looks. A model's own roles start at FirstModelRole.
enum ItemRole {
    ToneRole = Qt::UserRole, ///< A Tone, as an int: the colour of the text.
    MonospaceRole, ///< true for names and values of CMake's.
    SectionRole, ///< true for the cells of a heading row: bold, on the panel's colour.
    FirstModelRole,
};

/// The table and tree of every view: uniform rows, long texts elided with a tooltip, Copy by key and context menu.
class ItemTree : public QTreeView
{
    Q_OBJECT

public:
    explicit ItemTree(const QString &accessibleName, QWidget *parent = nullptr);

    /// Shown while there are no rows.
    void setEmptyText(const QString &text);

Q_SIGNALS:
    void currentRowChanged(const QModelIndex &index);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace buildscope
