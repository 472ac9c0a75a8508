#include "ui/common/ContextMenu.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QShortcut>

namespace buildscope {

QMenu *contextMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addCopyAction(QMenu *menu, const QString &title, const QString &text)
{
    if (!text.isEmpty())
        menu->addAction(title, [text] { QApplication::clipboard()->setText(text); });
}

void offerToCopy(QWidget *widget, const std::function<CopyEntries()> &entries)
{
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [widget, entries](QPoint place) {
        QMenu *menu = contextMenu(widget);
        for (const auto &[title, text] : entries())
            addCopyAction(menu, title, text);
        if (menu->isEmpty())
            delete menu;
        else
            menu->popup(widget->mapToGlobal(place));
    });
    const auto copy = [entries] {
        if (const QString text = entries().value(0).second; !text.isEmpty())
            QApplication::clipboard()->setText(text);
    };
    new QShortcut(QKeySequence::Copy, widget, widget, copy, Qt::WidgetWithChildrenShortcut);
}

void addRadioAction(QMenu *menu, const QString &title, bool isChosen, const std::function<void()> &choose)
{
    auto *group = menu->findChild<QActionGroup *>();
    QAction *action = menu->addAction(title, menu, choose);
    action->setActionGroup(group ? group : new QActionGroup(menu));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace buildscope
