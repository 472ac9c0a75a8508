#pragma once

#include <QList>
#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace buildscope {

/// A menu to be shown with popup(), which deletes itself when it closes.
QMenu *contextMenu(QWidget *parent);

/// An entry that puts the text on the clipboard. There is none for an empty text.
void addCopyAction(QMenu *menu, const QString &title, const QString &text);

/// The titles of such entries, and their texts.
using CopyEntries = QList<std::pair<QString, QString>>;

/// Gives a widget a context menu of the entries that apply at the time. Ctrl+C copies the first.
void offerToCopy(QWidget *widget, const std::function<CopyEntries()> &entries);

/// One of several entries that exclude each other, and so are drawn as radio buttons.
void addRadioAction(QMenu *menu, const QString &title, bool isChosen, const std::function<void()> &choose);

} // namespace buildscope
