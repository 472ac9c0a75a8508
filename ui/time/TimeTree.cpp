#include "ui/time/TimeTree.h"

#include "ui/time/TimeModel.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace buildscope {
namespace {

class TimeBarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        if (index.data(SectionRole).toBool())
            painter->fillRect(option.rect, theme.panel());
        QStyledItemDelegate::paint(painter, option, index);
        const int inset = option.rect.height() / 2 - 5;
        QRectF bar = option.rect.adjusted(8, inset, -8, -inset);
        bar.setWidth(bar.width() * index.data(TimeModel::ShareRole).toDouble());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(targetColour(index.data(TimeModel::TargetRankRole).toInt(), theme));
        painter->drawRoundedRect(bar, 2, 2);
        painter->restore();
    }
};

} // namespace

TimeTree::TimeTree(TimeModel *model)
    : ItemTree(tr("Times"))
{
    setModel(model);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(TimeModel::BarColumn, new TimeBarDelegate(this));
    connect(model, &QAbstractItemModel::modelReset, this, &TimeTree::fitColumns);
}

void TimeTree::resizeEvent(QResizeEvent *event)
{
    ItemTree::resizeEvent(event);
    fitColumns();
}

void TimeTree::fitColumns()
{
    const int timeWidth = fontMetrics().horizontalAdvance(u"00 min 00 s"_s) + 8;
    const int rest = viewport()->width() - timeWidth;
    setColumnWidth(TimeModel::NameColumn, rest * 54 / 100);
    setColumnWidth(TimeModel::TimeColumn, timeWidth);
    setColumnWidth(TimeModel::BarColumn, rest * 19 / 100);
    setColumnWidth(TimeModel::RemarkColumn, 0);
}

} // namespace buildscope
