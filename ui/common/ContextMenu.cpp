#include "ui/common/ContextMenu.h"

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

} // namespace buildscope
