#pragma once

class QMenu;
class QString;
class QWidget;

namespace buildscope {

/// A menu to be shown with popup(), which deletes itself when it closes.
QMenu *contextMenu(QWidget *parent);

/// An entry that puts the text on the clipboard. There is none for an empty text.
void addCopyAction(QMenu *menu, const QString &title, const QString &text);

} // namespace buildscope
