#pragma once

#include "ui/common/Theme.h"
#include "ui/compare/CompareModel.h"

#include <QStyledItemDelegate>

namespace buildscope {

/// The colour of an item that was added, removed or moved.
Tone toneOf(MarkedItem::Mark mark);

QColor rowGround(const Theme &theme, bool isHeading, bool isSelected);

/// Paints a comparison's cells: changed ones on a tint, and their items marked in place.
class CompareDelegate : public QStyledItemDelegate
{
public:
    CompareDelegate(const CompareModel &model, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const CompareModel &m_model;
};

} // namespace buildscope
