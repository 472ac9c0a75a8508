#include "ui/common/ItemTree.h"

#include "core/export/Terminal.h"
#include "core/model/Wording.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/Html.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace buildscope {
namespace {

class RoleDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 12, option.fontMetrics.height() + 10};
    }

    QString displayText(const QVariant &value, const QLocale &locale) const override
    {
        // Shaping a value of 100,000 characters only to elide it would stall every repaint.
        constexpr qsizetype longestCell = 400;
        const bool isText = value.typeId() == QMetaType::QString;
        return isText ? withVisibleControls(elided(value.toString(), longestCell)).replace(u'\n', u' ')
                      : QStyledItemDelegate::displayText(value, locale);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const bool isCut = index.isValid() && sizeHint(option, index).width() > option.rect.width();
        if (!isCut || index.data(Qt::ToolTipRole).isValid())
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const Theme theme(option->palette);
        if (index.data(MonospaceRole).toBool())
            option->font = monospaceFont();
        if (index.data(SectionRole).toBool()) {
            option->font.setWeight(QFont::DemiBold);
            option->backgroundBrush = theme.panel();
        }
        option->fontMetrics = QFontMetrics(option->font);
        option->palette.setColor(QPalette::Text, theme.text(static_cast<Tone>(index.data(ToneRole).toInt())));
    }
};

QString rowText(const QModelIndex &index)
{
    QStringList cells;
    for (int column = 0; column < index.model()->columnCount(index.parent()); ++column)
        cells.append(index.siblingAtColumn(column).data().toString());
    return cells.join(u'\t');
}

} // namespace

ItemTree::ItemTree(const QString &accessibleName, QWidget *parent)
    : QTreeView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setIndentation(16);
    setItemDelegate(new RoleDelegate(this));
}

void ItemTree::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void ItemTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.siblingAtColumn(0) != previous.siblingAtColumn(0))
        Q_EMIT currentRowChanged(current);
}

void ItemTree::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    QMenu *menu = contextMenu(this);
    addCopyAction(menu, tr("&Copy"), index.data().toString());
    addCopyAction(menu, tr("Copy &row"), rowText(index));
    menu->popup(event->globalPos());
}

void ItemTree::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    if (index.data(SectionRole).toBool() && !selectionModel()->isSelected(index))
        painter->fillRect(rect, Theme(palette()).panel());
    QTreeView::drawBranches(painter, rect, index);
}

void ItemTree::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme(palette()).text(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace buildscope
