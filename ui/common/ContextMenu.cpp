#include "ui/common/ContextMenu.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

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

void addRadioAction(QMenu *menu, const QString &title, bool isChosen, const std::function<void()> &choose)
{
    auto *group = menu->findChild<QActionGroup *>();
    QAction *action = menu->addAction(title, menu, choose);
    action->setActionGroup(group ? group : new QActionGroup(menu));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace buildscope
